//! What makes a PDF say that it is PDF/X-1a:2001, which krilla cannot write.
//!
//! The pages use nothing that came after PDF 1.3. The file gets a new catalogue and new details as its
//! last two objects.

/// A registered condition needs no profile. This is SWOP, for which American presses are set up.
const INTENT: &str = "<</Type/OutputIntent/S/GTS_PDFX/OutputConditionIdentifier(CGATS TR 001)\
    /OutputCondition(SWOP)/Info(SWOP)/RegistryName(http://www.color.org)>>";

/// The standard asks for dates. They are the first day of the `year`, so that the bytes repeat.
/// Nothing, if the file is not laid out as krilla does it.
pub(super) fn marked(mut file: Vec<u8>, title: &str, year: u16) -> Option<Vec<u8>> {
    let last = |words: &[u8]| file.windows(words.len()).rposition(|found| found == words);
    let (catalogue, table) = (last(b"/Type/Catalog")?, last(b"\nxref\n")? + 1);
    let pages = after(str::from_utf8(file.get(catalogue..table)?).ok()?, "/Pages ")?
        .split(' ')
        .next()?
        .to_string();
    let end = String::from_utf8(file.split_off(table)).ok()?;
    let (count, rest) = after(&end, "xref\n0 ")?.split_once('\n')?;
    let (count, (entries, trailer)) = (count.parse::<usize>().ok()?, rest.split_once("trailer")?);
    let id = after(trailer, "/ID[")?.split(']').next()?;

    let title: String = title.encode_utf16().map(|unit| format!("{unit:04X}")).collect();
    let date = format!("(D:{:04}0101000000Z)", year.min(9999));
    let details = format!(
        "<</Title<FEFF{title}>/Creator(ninefold)/Producer(ninefold)/CreationDate{date}/ModDate{date}/Trapped/False\
         /GTS_PDFXVersion(PDF/X-1:2001)/GTS_PDFXConformance(PDF/X-1a:2001)>>"
    );
    let catalogue = format!("<</Type/Catalog/Pages {pages} 0 R/OutputIntents[{INTENT}]>>");
    let mut entries = entries.to_string();
    for (number, object) in (count..).zip([catalogue, details]) {
        entries += &format!("{:010} 00000 n\r\n", file.len());
        file.extend(format!("{number} 0 obj\n{object}\nendobj\n\n").bytes());
    }
    let (table, size) = (file.len(), count + 2);
    let trailer = format!("<</Size {size}/Root {count} 0 R/Info {} 0 R/ID[{id}]>>", count + 1);
    file.extend(
        format!("xref\n0 {size}\n{entries}trailer\n{trailer}\nstartxref\n{table}\n%%EOF").bytes(),
    );
    file.get_mut(..8)?.copy_from_slice(b"%PDF-1.3");
    Some(file)
}

fn after<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    Some(text.split_once(words)?.1)
}
