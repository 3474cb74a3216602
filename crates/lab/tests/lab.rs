//! The lab on a toy game whose true figures are known, and on the cave.

use dayseed_cave::{Cave, Rules};
use dayseed_core::{
    Day, Digest, Feature, Game, Input, Inputs, LevelError, LevelId, Piloted, Ranking, Ruleset,
    Status, Tier, Unproven, random::Stream,
};
use dayseed_lab::{Plan, RealRun, Report, prove_all, red_team};

/// Hold the button for 100 ticks; let go, and fall.
struct Ledge(Day);

const END: u32 = 100;
/// The chance that each tier lets go on a tick.
const SLIPS: [f64; 2] = [0.1, 0.02];

impl Game for Ledge {
    const NAME: &'static str = "ledge";
    const BUTTONS: u8 = 1;
    const RANKING: Ranking = Ranking::HighestFirst;
    type State = (u32, Status);

    fn load(id: &LevelId, _: Ruleset) -> Result<Self, LevelError> {
        id.day().map(Self).ok_or_else(|| LevelError("only days".into()))
    }
    fn start(&self) -> Self::State {
        (0, Status::Playing)
    }
    fn step(&self, state: &mut Self::State, input: Input) {
        *state = match state.0 + 1 {
            _ if !input.held(0) => (state.0, Status::Lost),
            END => (END, Status::Won),
            held => (held, Status::Playing),
        };
    }
    fn status(&self, state: &Self::State) -> Status {
        state.1
    }
    fn score(&self, state: &Self::State) -> Option<u32> {
        Some(state.0)
    }
    /// Broken on purpose on the 2nd, the 3rd and the 4th of a month.
    fn witness(&self) -> Result<Inputs, Unproven> {
        let held = |ticks| (0..ticks).map(|_| Input(1));
        match self.0.date().day() {
            2 => Err(Unproven("gave up".into())),
            3 => Ok(held(5).chain([Input::NONE]).collect()),
            4 => Ok(held(END + 1).collect()),
            _ => Ok(held(END).collect()),
        }
    }
    fn digest_level(&self, _: &mut Digest) {}
    fn digest_state(&self, _: &Self::State, _: &mut Digest) {}
}

impl Piloted for Ledge {
    const TIERS: &'static [Tier] =
        &[Tier { name: "shaky", baseline: false }, Tier { name: "<steady>", baseline: false }];
    const TYPICAL: usize = 0;
    const MILESTONES: &'static [u32] = &[10, END];
    type Pilot = (f64, Stream);

    fn pilot(&self, tier: usize, luck: Stream) -> Self::Pilot {
        (SLIPS[tier], luck)
    }
    fn steer(&self, (slip, luck): &mut Self::Pilot, _: &Self::State) -> Input {
        Input((!luck.chance(*slip)).into())
    }
    fn progress(&self, state: &Self::State) -> f64 {
        state.0.into()
    }
    fn ending(&self, state: &Self::State) -> &'static str {
        if state.1 == Status::Won { "top" } else { "fall" }
    }
    fn features(&self) -> Vec<Feature> {
        let at = |name, gate| Feature { name, gate, first: Some(gate), held_back: false };
        vec![at("moss", 5.0), at("nest", 60.0)]
    }
}

fn day(number: u32) -> Day {
    Day::from_number(number).unwrap()
}

fn plan(runs: u32) -> Plan {
    Plan { first_day: day(20600101), runs, days: None }
}

fn unseen(report: &Report) -> Vec<&str> {
    report.features.iter().filter(|f| f.unseen && !f.held_back).map(|f| f.name).collect()
}

#[test]
fn a_batch_counts_only_witnesses_that_the_verifier_accepts() {
    let mut levels: Vec<LevelId> = (1..=5).map(|n| LevelId::Day(day(20270100 + n))).collect();
    levels.push(LevelId::Stage(1));
    let proofs = prove_all(&levels, |id| Ledge::load(id, Ruleset::FIRST), Ledge::witness, || {});
    assert_eq!((proofs.total, proofs.proven), (6, 2));
    let expected = [
        ("2027-01-02", "gave up"),
        ("2027-01-03", "loses at tick 6"),
        ("2027-01-04", "after the end"),
        ("stage 1", "only days"),
    ];
    for (failure, (level, reason)) in proofs.failures.iter().zip(expected) {
        assert!(failure.level == level && failure.reason.contains(reason), "{failure:?}");
    }
}

#[test]
fn the_red_team_finds_a_toy_games_true_figures() {
    let report = red_team(plan(8_001), Ledge, &[], || {});
    assert_eq!(Vec::from_iter(report.tiers.iter().map(|tier| tier.runs)), [4_001, 4_000]);
    for (tier, slip) in report.tiers.iter().zip(SLIPS) {
        for (&x, share) in &tier.reach {
            assert!((share - (1.0 - slip).powi(x as i32)).abs() < 0.02, "{tier:?}");
        }
        assert!((tier.median_x - 0.5f64.ln() / (1.0 - slip).ln()).abs() < 2.5);
        assert_eq!(tier.endings.get("top").copied().unwrap_or(0.0), tier.reach[&END]);
    }
    assert!((report.features[0].met - 0.9f64.powi(5)).abs() < 0.02);
    assert_eq!(unseen(&report), ["nest"]);
    let missed = report.targets.iter().filter(|target| !target.met).map(|target| &target.target);
    assert_eq!(missed.count(), 2, "13% reach the top, and the nest is unseen");
}

#[test]
fn real_runs_are_matched_to_the_nearest_tier_and_invalid_ones_left_out() {
    let today = day(20270102);
    for (tier, slip) in SLIPS.into_iter().enumerate() {
        let run = |n| RealRun { day: today, inputs: Ledge(today).play(tier, Stream::new(n)).1 };
        let mut runs: Vec<RealRun> = (0..400).map(run).collect();
        runs.push(RealRun { day: today, inputs: Inputs::default() });
        let report = red_team(plan(800), Ledge, &runs, || {});
        let real = report.real.as_ref().unwrap();
        assert_eq!(
            (real.nearest_tier, real.group.runs, real.refused),
            (Ledge::TIERS[tier].name, 400, 1)
        );
        assert!((report.features[0].real_met.unwrap() - (1.0 - slip).powi(5)).abs() < 0.06);
        assert!(report.summary(None).contains("400 real runs"));
    }
}

#[test]
fn the_page_stands_alone_and_names_stay_text() {
    let report = red_team(plan(2), Ledge, &[], || {});
    let page = report.to_html(Some(&report), &["<script>".into()]);
    assert!(page.contains("&lt;steady&gt;") && page.contains("not measurements of people"));
    for absent in ["<script", "http", "src=", "NaN"] {
        assert!(!page.contains(absent), "{absent}");
    }
}

#[test]
fn the_result_is_the_same_on_any_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| red_team(plan(120), Cave::for_day, &[], || {}))
    };
    assert_eq!(on(1), on(5));
}

#[test]
fn the_cave_meets_every_target_on_days_that_it_was_not_tuned_on() {
    let report = red_team(plan(2_400), Cave::for_day, &[], || {});
    assert_eq!(report.targets.len(), 7);
    assert!(report.targets.iter().all(|target| target.met), "{}", report.summary(None));
}

#[test]
fn a_deep_gate_at_54_000_is_flagged_as_unseen() {
    let mut rules = Rules::of(Ruleset::FIRST);
    rules.deep.from = 54_000.0;
    let report = red_team(plan(400), |day| Cave::new(day.number(), rules.clone()), &[], || {});
    assert_eq!(unseen(&report), ["morph", "speed pulse", "rooms", "boulders"]);
}
