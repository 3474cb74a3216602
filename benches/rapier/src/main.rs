//! `cargo run --release --manifest-path benches/rapier/Cargo.toml`
//!
//! Both engines move two balls on a rope through the same daily courses. Tether replays each
//! course's plan, with its devices and its wrapping rope. Rapier gets only the rock, merged into
//! rectangles, and a straight rope; its balls are steered along the same run.

use std::hint::black_box;

use cpu_time::ThreadTime;
use dayseed_core::{Day, Game, Input, LevelId, Ruleset, TICK_SECONDS};
use dayseed_tether::{RADIUS, ROWS, Side, State, Tether, Tile, Vec2};
use rapier2d::prelude::*;

const DAYS: i64 = 16;
const ROUNDS: usize = 9;

struct Run {
    course: Tether,
    inputs: Vec<Input>,
    states: Vec<State>,
}

fn vector(v: Vec2) -> Vector {
    Vector::new(v.x as Real, v.y as Real)
}

fn rapier_world(course: &Tether) -> (PhysicsWorld, [RigidBodyHandle; 2]) {
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::new(0.0, course.rules().gravity as Real);
    world.integration_parameters.dt = TICK_SECONDS as Real;
    let mut x = 0.0;
    for same in course.map().columns().chunk_by(|a, b| a == b) {
        let (width, mut y) = (same.len() as Real, 0.0);
        for stack in same[0][..ROWS].chunk_by(|a, b| a == b) {
            let height = stack.len() as Real;
            if stack[0] == Tile::Rock {
                let centre = Vector::new(x + width / 2.0, y + height / 2.0);
                let rock = ColliderBuilder::cuboid(width / 2.0, height / 2.0).translation(centre);
                world.insert_collider(rock, None);
            }
            y += height;
        }
        x += width;
    }
    let balls = Side::BOTH.map(|side| {
        let body =
            RigidBodyBuilder::dynamic().translation(vector(course.start().core(side).position()));
        // Cores pass through each other.
        let groups =
            InteractionGroups::all().with_memberships(Group::GROUP_2).with_filter(Group::GROUP_1);
        world
            .insert(
                body.lock_rotations(),
                ColliderBuilder::ball(RADIUS as Real).collision_groups(groups),
            )
            .0
    });
    world.insert_impulse_joint(
        balls[0],
        balls[1],
        RopeJointBuilder::new(course.rules().rope_longest as Real),
    );
    (world, balls)
}

fn rapier_seconds(run: &Run) -> f64 {
    let (mut world, balls) = rapier_world(&run.course);
    let began = ThreadTime::now();
    for state in &run.states {
        for (side, ball) in Side::BOTH.into_iter().zip(balls) {
            let (core, body) = (state.core(side), &mut world.bodies[ball]);
            let off_course = vector(core.position()) - body.translation();
            body.set_linvel(vector(core.velocity) + off_course * 10.0, true);
        }
        world.step();
    }
    began.elapsed().as_secs_f64()
}

fn tether_seconds(run: &Run) -> f64 {
    /// One replay is too short to time.
    const REPEATS: u32 = 20;
    let began = ThreadTime::now();
    for _ in 0..REPEATS {
        let mut state = run.course.start();
        run.inputs.iter().for_each(|&input| run.course.step(&mut state, black_box(input)));
        assert!(state.is_docked());
    }
    began.elapsed().as_secs_f64() / f64::from(REPEATS)
}

fn main() {
    let first = Day::from_number(20400101).unwrap();
    let record = |offset| {
        let course =
            Tether::load(&LevelId::Day(first.plus(offset).unwrap()), Ruleset::FIRST).unwrap();
        let (inputs, mut state): (Vec<Input>, _) =
            (course.witness().unwrap().iter().collect(), course.start());
        let step = |&input: &Input| {
            course.step(&mut state, input);
            state
        };
        Run { states: inputs.iter().map(step).collect(), inputs, course }
    };
    let runs: Vec<Run> = (0..DAYS).map(record).collect();
    let steps = runs.iter().map(|run| run.inputs.len()).sum::<usize>() as f64;
    let round =
        |_| [tether_seconds, rapier_seconds].map(|time| steps / runs.iter().map(time).sum::<f64>());
    let rounds: Vec<[f64; 2]> = (0..ROUNDS).map(round).collect();
    let [tether, rapier] = [0, 1].map(|engine| {
        let mut rates: Vec<f64> = rounds.iter().map(|round| round[engine]).collect();
        rates.sort_by(f64::total_cmp);
        rates[ROUNDS / 2] / 1e6
    });
    println!(
        "million steps a CPU-second: tether {tether:.2}, rapier2d {rapier:.3}; ratio {:.1}",
        tether / rapier
    );
}
