//! Sparks, rings and rising numbers. They have a random stream of their own and touch no simulation.

use std::f64::consts::TAU;

use dayseed_core::random::Stream;
use kurbo::{Point, Vec2};

use crate::{Align, Color, Picture, Shape};

/// The oldest are dropped beyond this, which bounds the cost of a frame.
const MAX_PARTICLES: usize = 160;
/// The share of its speed that a spark loses each second.
const DRAG: f64 = 3.0;

enum Look {
    Spark,
    Ring,
    Label(String),
}

struct Particle {
    look: Look,
    at: Point,
    velocity: Vec2,
    size: f64,
    color: Color,
    age: f64,
    lifetime: f64,
}

/// Short-lived decoration, in whatever units its caller draws in.
pub struct Particles {
    alive: Vec<Particle>,
    stream: Stream,
    /// For reduced motion: no sparks, and labels that stay put.
    pub calm: bool,
}

impl Default for Particles {
    fn default() -> Self {
        Self { alive: Vec::new(), stream: Stream::new(1), calm: false }
    }
}

impl Particles {
    /// One spark, whose velocity strays by up to `scatter`.
    pub fn spark(&mut self, at: Point, velocity: Vec2, scatter: f64, size: f64, color: Color) {
        if !self.calm {
            let stray = Vec2::from_angle(self.stream.unit() * TAU) * self.stream.between(0.3, 1.0);
            let (size, lifetime) =
                (size * self.stream.between(0.6, 1.2), self.stream.between(0.3, 0.7));
            self.add(Look::Spark, at, velocity + stray * scatter, size, color, lifetime);
        }
    }

    /// Sparks in all directions, at up to `speed`.
    pub fn burst(&mut self, at: Point, count: u32, speed: f64, size: f64, color: Color) {
        (0..count).for_each(|_| self.spark(at, Vec2::ZERO, speed, size, color));
    }

    /// A ring that widens to `radius`.
    pub fn ring(&mut self, at: Point, radius: f64, color: Color) {
        self.add(Look::Ring, at, Vec2::ZERO, radius, color, 0.4);
    }

    /// A few [letters](crate::lettering) that rise and fade.
    pub fn label(&mut self, at: Point, text: String, height: f64, color: Color) {
        let rise = if self.calm { 0.0 } else { -6.0 * height };
        self.add(Look::Label(text), at, Vec2::new(0.0, rise), height, color, 0.8);
    }

    fn add(
        &mut self,
        look: Look,
        at: Point,
        velocity: Vec2,
        size: f64,
        color: Color,
        lifetime: f64,
    ) {
        if self.alive.len() == MAX_PARTICLES {
            self.alive.remove(0);
        }
        self.alive.push(Particle { look, at, velocity, size, color, age: 0.0, lifetime });
    }

    /// Lets `seconds` pass.
    pub fn advance(&mut self, seconds: f64) {
        self.alive.retain_mut(|particle| {
            particle.at += particle.velocity * seconds;
            particle.velocity *= (1.0 - DRAG * seconds).max(0.0);
            particle.age += seconds;
            particle.age < particle.lifetime
        });
    }

    /// Moves the labels along with the camera, so that they stay long enough to be read.
    pub fn carry_labels(&mut self, by: Vec2) {
        self.alive
            .iter_mut()
            .filter(|particle| matches!(particle.look, Look::Label(_)))
            .for_each(|label| label.at += by);
    }

    /// Draws every particle. Do so before the hazards, which decoration must not hide.
    pub fn draw(&self, picture: &mut Picture) {
        for &Particle { ref look, at, size, color, age, lifetime, .. } in &self.alive {
            let left = 1.0 - age / lifetime;
            match look {
                Look::Spark => picture.fill(Shape::Circle(at, size * left), color),
                Look::Ring => {
                    let ring = Shape::Circle(at, size * (1.0 - 0.7 * left * left));
                    picture.stroke(ring, color.faded(left), size * 0.1 * left);
                }
                Look::Label(text) => {
                    picture.letters(text, at, size, Align::Middle, color.faded(left * 2.5))
                }
            }
        }
    }
}
