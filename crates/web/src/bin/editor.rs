//! Tether's level editor, which alone holds the solver.

fn main() {
    dayseed_web::editor::open();
}
