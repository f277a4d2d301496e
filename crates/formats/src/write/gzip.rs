//! Files whose names end in `.gz`.

use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

/// Whether a file of this name is packed.
pub fn is_for(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// The file's name without `.gz`, which tells its format.
pub fn inner_name(path: &Path) -> &Path {
    let name = if is_for(path) { path.file_stem() } else { path.file_name() };
    Path::new(name.unwrap_or_default())
}

/// A whole archive. Several in a row are an archive too.
pub fn packed(bytes: &[u8]) -> Vec<u8> {
    /// Higher levels take several times as long over digits, for a few percent.
    const LEVEL: Compression = Compression::new(3);
    let mut encoder = GzEncoder::new(Vec::new(), LEVEL);
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes any bytes")
}
