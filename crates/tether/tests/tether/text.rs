//! Level files.

use dayseed_core::LevelId;
use dayseed_tether::{DeviceKind, Map, TextError};
use proptest::prelude::*;

use super::*;

fn tour() -> Level {
    TOUR.parse().unwrap()
}

/// Fifteen rows that end in `row` on a floor, and then `rest`.
fn with_row(row: &str, rest: &str) -> String {
    format!("{}{row}\n{}\n{rest}", "........\n".repeat(13), "#".repeat(row.chars().count()))
}

#[track_caller]
fn assert_fault(text: &str, line: usize, column: usize, says: &str) {
    let error: TextError = text.parse::<Level>().unwrap_err();
    assert!(
        (error.line, error.column) == (line, column) && error.message.contains(says),
        "{error}"
    );
}

#[test]
fn a_level_prints_as_text_that_reads_back_the_same() {
    assert_eq!(tour().to_string().parse(), Ok(tour()));
    assert_eq!(tour().plan.label(1), Some("gap"));
}

#[test]
fn files_as_editors_save_them_load_like_clean_ones() {
    let saved = [
        TOUR.replace('\n', "\r\n"),
        TOUR.replace('\n', "\r"),
        format!("\u{feff}{TOUR}"),
        format!("\n\n{TOUR}\n\n"),
        TOUR.replace('\n', "  \t\n"),
        TOUR.trim_end().to_owned(),
        TOUR.replace("plan:\n", "\n; a comment: with a colon\nPlan:\n\n")
            .replace("haul B", "  HAUL b ; why: so"),
        TOUR.replace("to 5.5", "to 5,5"),
    ];
    for text in saved {
        assert_eq!(text.parse(), Ok(tour()));
    }
}

#[test]
fn a_level_drawn_with_spaces_survives_trimmed_lines() {
    let clean = with_row("AB....D.", "");
    let trimmed: String =
        clean.replace('.', " ").lines().map(|row| format!("{}\n", row.trim_end())).collect();
    for text in [
        trimmed.clone(),
        format!("\n\n{trimmed}\n\n"),
        format!("name: x\n{trimmed}").replace("name: x\n", "; x\n"),
    ] {
        assert_eq!(text.parse::<Level>(), clean.parse());
    }
}

#[test]
fn a_name_with_a_control_character_saves_as_it_loaded() {
    let level: Level = format!("name:\0Cut Loose\n{}", with_row("AB....D.", "")).parse().unwrap();
    assert_eq!(level.name.as_deref(), Some("Cut Loose"));
    assert_eq!(level.to_string().parse(), Ok(level));
}

#[test]
fn each_fault_names_its_line_and_column() {
    assert_fault(&with_row("AB.é?.D.", ""), 14, 4, "unknown glyph 'é'");
    assert_fault(&with_row("AB\t...D.", ""), 14, 3, "unknown glyph '\\t'");
    assert_fault(&with_row("AB.:..D.", ""), 14, 4, "unknown glyph ':'");
    assert_fault(&with_row("AB....D.", "")[9..], 14, 1, "has 14 rows");
    assert_fault(&format!("\n{}\n", &with_row("AB....D.", "")[9..]), 15, 1, "has 14 rows");
    assert_fault(&with_row("AB....D.", "########\n"), 16, 1, "has 16 rows");
    assert_fault("\n\n", 1, 1, "no level");
    assert_fault(&with_row(".B....D.", ""), 14, 2, "no start `A`");
    assert_fault(&with_row("AB..A.D.", ""), 14, 5, "second start `A`");
    assert_fault(&with_row("AB......", ""), 1, 1, "no dock");
    assert_fault(&with_row("A#B...D.", ""), 14, 2, "in the way of the rope");
    assert_fault(&with_row("A.......BD", ""), 14, 9, "more than 7 tiles");
    assert_fault(&with_row("AB._..D.", ""), 14, 4, "plate has no gate");
    assert_fault(&with_row("AB.H..D.", ""), 14, 4, "door has no pad");
    assert_fault(&with_row("ABo.o.oHD", ""), 14, 7, "third pad");
    assert_fault(&with_row("AB....D.", "").replacen("........", "..C.....", 1), 1, 3, "needs rock");
    let plan = |step: &str| with_row("AB....D.", &format!("plan:\nhaul A\n{step}\n"));
    assert_fault(&plan("fly A to 3"), 18, 1, "expected a skill (walk, march,");
    assert_fault(&plan("up: walk C to 3"), 18, 10, "expected a core");
    assert_fault(&plan("leap A to 3"), 18, 8, "expected `from`");
    assert_fault(&plan("walk A to 99"), 18, 11, "a place from 0 to 8");
    assert_fault(&plan("walk A to NaN"), 18, 11, "a place");
    assert_fault(&plan("walk A to"), 18, 10, "the line ends");
    assert_fault(&plan("haul A now"), 18, 8, "the end of the line");
    assert_fault(&format!("hint: step\n{}", plan("")), 1, 11, "a number of tiles");
    assert_fault(&format!("kind: maze\n{}", plan("")), 1, 7, "expected a kind");
    assert_fault(&format!("title: x\n{}", plan("")), 1, 1, "expected `name:`");
}

#[test]
fn a_new_plan_leaves_the_rest_of_a_file_alone() {
    let drawing = format!("; mine\r\n{}", with_row("AB    D", "; the end"));
    let planned = Level::replace_plan(&drawing, &tour().plan);
    assert_eq!(planned, format!("{drawing}\nplan:\n{}", tour().plan));
    assert_eq!(Level::replace_plan(&planned, &Default::default()), format!("{drawing}\nplan:\n"));
}

#[test]
fn limits_are_named() {
    let wide = |width: usize| with_row(&format!("AB{}D", ".".repeat(width - 3)), "");
    assert_eq!(wide(Map::MAX_WIDTH).parse::<Level>().unwrap().map.width(), 2000);
    assert_fault(&wide(900_000), 1, 2001, "limit of 2000 columns");
    assert_fault(&with_row(&format!("AB{}D", "x.".repeat(65)), ""), 14, 131, "limit of 64 devices");
    assert_fault(
        &with_row(&format!("AB{}D", "C.".repeat(25)), ""),
        14,
        51,
        "limit of 24 checkpoints",
    );
}

#[test]
fn a_switch_opens_the_next_barrier_or_else_the_last() {
    let map = with_row("AB_.|._.|._kH.D", "").parse::<Level>().unwrap().map;
    let links: Vec<_> =
        map.devices().iter().filter_map(|device| Some((device.kind, device.opens?))).collect();
    use DeviceKind::*;
    assert_eq!(links, [(Plate, 1), (Plate, 3), (Plate, 3), (Key, 6)]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: proptest::test_runner::RngSeed::Fixed(4),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_damaged_file_loads_or_is_refused_but_never_panics(
        edits in prop::collection::vec((0..TOUR.len(), r"[.#^vABCD_|okH*x~% \n\r:;0-9é]{0,2}"), 1..6),
    ) {
        let mut glyphs: Vec<String> = TOUR.chars().map(String::from).collect();
        edits.into_iter().for_each(|(at, text)| glyphs[at] = text);
        match Tether::load(&LevelId::Custom(glyphs.concat()), Ruleset::FIRST) {
            Ok(game) => prop_assert_eq!(game.level().to_string().parse(), Ok(game.level().clone())),
            Err(error) => prop_assert!(error.0.starts_with("line ")),
        }
    }
}
