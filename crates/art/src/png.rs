use std::sync::LazyLock;

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb::Database},
};

use crate::Picture;

/// One built-in font, so that text shows on a bare server, and the system's for other scripts.
static FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| {
    FontdbResolver::new(|| {
        let mut fonts = Database::new();
        fonts.load_font_data(dejavu::sans::bold().to_vec());
        fonts.load_system_fonts();
        fonts
    })
});

impl Picture {
    /// The picture as a PNG file, one pixel to a unit.
    pub fn to_png(&self) -> Vec<u8> {
        let resolvers = Resolvers { font: &*FONTS, ..Resolvers::default() };
        let tree = Tree::from_str(&self.to_svg(), &Options::default(), &resolvers)
            .expect("to_svg writes valid SVG");
        let size = tree.size().to_int_size();
        let mut pixels = Pixmap::new(size.width(), size.height()).expect("a picture has an area");
        resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
        pixels.encode_png().expect("a vector always has room")
    }
}
