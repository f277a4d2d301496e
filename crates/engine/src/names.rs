//! Enums whose values have names, and values that are stored as the text that they display as.

/// An enum whose values have fixed names, which `Display`, `FromStr` and serde all use.
///
/// ```
/// use ninefold::{Level, Named};
///
/// let names: Vec<&str> = Level::ALL.iter().map(|level| level.name()).collect();
/// assert_eq!(names, ["easy", "medium", "hard", "expert", "extreme"]);
/// assert_eq!("Hard".parse(), Ok(Level::Hard));
/// ```
pub trait Named: Copy + 'static {
    /// Every value, in order.
    const ALL: &'static [Self];

    /// The name. Some are part of puzzle ids, so none ever changes.
    fn name(self) -> &'static str;
}

impl<T: strum::VariantArray + Into<&'static str> + Copy> Named for T {
    const ALL: &'static [T] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

/// The error for a text that does not name a value of the type asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct ParseNameError {
    text: String,
    expected: String,
}

impl ParseNameError {
    #[doc(hidden)]
    pub fn new(text: &str, expected: impl Into<String>) -> ParseNameError {
        ParseNameError { text: text.into(), expected: expected.into() }
    }

    #[doc(hidden)]
    pub fn among<T: Named>(text: &str) -> ParseNameError {
        let names: Vec<&str> = T::ALL.iter().map(|value| value.name()).collect();
        ParseNameError::new(text, format!("one of {}", names.join(", ")))
    }
}

/// Makes an enum [`Named`], by its variants in kebab case.
#[doc(hidden)]
#[macro_export]
macro_rules! named {
    ($(#[$attribute:meta])* $visibility:vis enum $name:ident $variants:tt) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        #[strum(parse_err_ty = $crate::ParseNameError)]
        #[strum(parse_err_fn = $crate::ParseNameError::among::<Self>)]
        $(#[$attribute])*
        $visibility enum $name $variants

        $crate::serde_as_text!($name, {
            let names = <$name as $crate::Named>::ALL.iter().map(|value| format!("\"{value}\""));
            format!("({})", names.collect::<Vec<String>>().join(" | "))
        });
    };
}

/// Stores a type by its `Display` and `FromStr`.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($name:ty) => {
        $crate::serde_as_text!($name, "string".into());
    };
    ($name:ty, $typescript:expr) => {
        #[cfg(feature = "typescript")]
        impl ts_rs::TS for $name {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &ts_rs::Config) -> String {
                $typescript
            }

            fn inline(config: &ts_rs::Config) -> String {
                <Self as ts_rs::TS>::name(config)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(from)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use crate::{named, serde_as_text};
