/// The buttons held during one tick, one bit each: the only way into a simulation.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Input(pub u16);

impl Input {
    /// Nothing held.
    pub const NONE: Self = Self(0);

    /// Whether the button with this index is held.
    #[inline]
    pub const fn held(self, button: u8) -> bool {
        self.0 >> button & 1 == 1
    }

    /// The same input with only its first `buttons` buttons.
    #[must_use]
    #[inline]
    pub const fn first(self, buttons: u8) -> Self {
        Self(self.0 & ((1u32 << buttons) - 1) as u16)
    }

    /// The same input with one button held or released.
    #[must_use]
    #[inline]
    pub const fn with(self, button: u8, held: bool) -> Self {
        Self(self.0 & !(1 << button) | (held as u16) << button)
    }
}

/// One [`Input`] a tick, stored as the ticks at which it changes.
///
/// ```
/// use dayseed_core::{Input, Inputs};
///
/// let inputs: Inputs = [Input(1), Input(1), Input(0)].into_iter().collect();
/// assert_eq!((inputs.ticks(), inputs.at(1)), (3, Input(1)));
/// assert_eq!(inputs.changes(), [(0, Input(1)), (2, Input(0))]);
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Inputs {
    changes: Vec<(u32, Input)>,
    ticks: u32,
}

impl Inputs {
    /// How many ticks there are.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Each tick at which the input differs from the one before, with the new input. Before the
    /// first tick nothing is held.
    pub fn changes(&self) -> &[(u32, Input)] {
        &self.changes
    }

    /// Appends one tick.
    #[inline]
    pub fn push(&mut self, input: Input) {
        self.hold(input, 1);
    }

    /// Appends `ticks` ticks of the same input.
    #[inline]
    pub fn hold(&mut self, input: Input, ticks: u32) {
        if ticks > 0 && input != self.changes.last().map_or(Input::NONE, |change| change.1) {
            self.changes.push((self.ticks, input));
        }
        self.ticks += ticks;
    }

    /// Keeps only the first `ticks` ticks.
    pub fn truncate(&mut self, ticks: u32) {
        self.changes.truncate(self.changes.partition_point(|change| change.0 < ticks));
        self.ticks = self.ticks.min(ticks);
    }

    /// The input at `tick`; past the end, the last one.
    pub fn at(&self, tick: u32) -> Input {
        let begun = self.changes.partition_point(|change| change.0 <= tick);
        begun.checked_sub(1).map_or(Input::NONE, |index| self.changes[index].1)
    }

    /// Every tick's input, in order.
    pub fn iter(&self) -> impl Iterator<Item = Input> + '_ {
        let mut changes = self.changes.iter().peekable();
        let mut held = Input::NONE;
        (0..self.ticks).map(move |tick| {
            if let Some(change) = changes.next_if(|change| change.0 == tick) {
                held = change.1;
            }
            held
        })
    }
}

impl Extend<Input> for Inputs {
    fn extend<I: IntoIterator<Item = Input>>(&mut self, inputs: I) {
        inputs.into_iter().for_each(|input| self.push(input));
    }
}

impl FromIterator<Input> for Inputs {
    fn from_iter<I: IntoIterator<Item = Input>>(inputs: I) -> Self {
        let mut all = Self::default();
        all.extend(inputs);
        all
    }
}
