//! The formats of a picture of one grid.

use engine::named;

named! {
    /// The form of a picture's file. It displays as the extension.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum PictureFormat {
        /// In outlines that need no font.
        #[default]
        Svg,
        /// In shades of grey.
        Png,
        /// One page as large as the picture.
        Pdf,
    }
}
