//! How Dayseed's games look: one draw list for canvas, SVG and PNG.
