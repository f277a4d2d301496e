//! Errors in words for this program's user: the library says what is wrong, and this which flag helps.

use ninefold::GenerateError;
use ninefold::files::FileError;
use ninefold::hunt::{HuntError, Setting};
use ninefold::play::SaveError;
use ninefold::print::PrintError;

use crate::program::words::listed;

/// Goes on from "save the file as UTF-8".
pub const ENCODING: &str = ", or name its encoding, like --encoding windows-1250";

pub fn with_advice(error: &anyhow::Error) -> String {
    if let Some(HuntError::OtherSettings(dir, saved)) = error.downcast_ref() {
        let (dir, flags) = (dir.display(), listed(saved.iter().map(as_flag), " and "));
        return format!(
            "the hunt in {dir} was started with {flags}; resume it as it was, or use another --dir"
        );
    }
    if let Some(PrintError::Text(_, cause)) = error.downcast_ref()
        && cause.ends_with("UTF-8")
    {
        return format!("{error}{ENCODING}");
    }
    let advice = (error.downcast_ref().and_then(for_generating).map(String::from))
        .or_else(|| error.downcast_ref().and_then(for_printing))
        .or_else(|| error.downcast_ref().and_then(for_hunting).map(String::from))
        .or_else(|| error.downcast_ref().and_then(for_playing).map(String::from));
    format!("{error:#}{}", advice.map(|advice| format!("; {advice}")).unwrap_or_default())
}

fn as_flag(setting: &Setting) -> String {
    match setting {
        Setting::Inputs(true) => "other puzzles in --from".into(),
        Setting::Inputs(false) => "no --from".into(),
        Setting::Minimal(false) => "no --minimal".into(),
        Setting::Pattern(None) => "no --pattern".into(),
        _ => format!("--{setting}"),
    }
}

fn for_generating(error: &GenerateError) -> Option<&'static str> {
    match error {
        GenerateError::TooRare { .. } => Some("ask for something less rare, or raise --max-tries"),
        GenerateError::RanOut(_) => {
            Some("ask for fewer, or use --symmetry none or a larger --size")
        }
        _ => None,
    }
}

fn for_printing(error: &PrintError) -> Option<String> {
    let advice = match error {
        PrintError::CellsTooSmall { would_fit: Some(count), .. } => {
            return Some(format!("use --per-page {count} or larger paper"));
        }
        PrintError::Outside(_, file) => {
            return Some(format!("if you trust the book file, add --allow {}", file.display()));
        }
        PrintError::NameColumn(_, doubt) if doubt.is_of_groups => {
            "choose it with --group-column, by its heading or its number"
        }
        PrintError::GroupKind(group, _) => {
            return Some(format!("say so with --groups, like '{group}:2'"));
        }
        PrintError::EmptyGroup(_) => {
            "if the groups are in another column, name it with --group-column"
        }
        PrintError::NoSpine(_) => "give it with --spine, like --spine 0.3in",
        PrintError::BlockTooNarrow(_, true) => "widen it, or add --yesterday below",
        PrintError::NameColumn(..) => "choose it with --name-column, by its heading or its number",
        PrintError::CellsTooSmall { .. } => "use larger paper",
        PrintError::TooManyPuzzles => "make several",
        PrintError::SolutionTooLarge => "use larger paper or --solutions none",
        PrintError::LabelTooLong(_) => "shorten it, show less in it, or put fewer on a page",
        PrintError::TooFewPages(..) => "add puzzles, or put fewer on a page",
        PrintError::Trim(_) => "6x9, 8.5x11 and a4 are usual",
        PrintError::Section(_, cause) => for_generating(cause)?,
        PrintError::CoverTextTooLong(_) => "shorten it",
        PrintError::TooManyPages(..) => "take fewer puzzles, or put more on a page",
        PrintError::NoLink(_) => "leave out --qr",
        PrintError::MissingCharacter(..) => "name one that does with --font",
        _ => return None,
    };
    Some(advice.into())
}

fn for_hunting(error: &HuntError) -> Option<&'static str> {
    Some(match error {
        HuntError::TooManyInputs => "pick the hardest for --from with rate",
        HuntError::IncomparableFolders(..) => "leave one out, or use another --dir",
        HuntError::InputOutOfShape(_) => "leave it out of --from",
        HuntError::UnclearBar(_) => "say what it is for, with --objective se, depth or score",
        HuntError::Busy(_) => "stop it, or use another --dir",
        HuntError::LeaderboardAlone(_) => "to go on from it, hunt in another --dir with --from",
        _ => return None,
    })
}

fn for_playing(error: &SaveError) -> Option<&'static str> {
    Some(match error {
        SaveError::Busy => "quit it there, or start another",
        SaveError::File(FileError::Damaged { .. }) => "move it away to start that puzzle again",
        _ => return None,
    })
}
