//! Tether's level editor, which alone holds the solver.

fn main() {
    dayseed_web::text::use_parts(&[dayseed_words::COMMON, dayseed_words::EDITOR]);
    dayseed_web::editor::open();
}
