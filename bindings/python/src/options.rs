//! Keywords, as the JSON that the Python half makes of them.

use std::num::NonZeroU16;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::failure::Failure;

/// By default all.
pub type Threads = Option<NonZeroU16>;
/// For work that could use no more.
pub const ONE: Threads = NonZeroU16::new(1);

/// An error names the keyword.
pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    // By way of a value, errors name no place in a text that the user never saw.
    serde_path_to_error::deserialize(serde_json::from_str::<serde_json::Value>(json)?)
        .map_err(|error| error.to_string().into())
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "TypedTime")]
pub struct Time(pub Duration);

#[derive(Deserialize)]
#[serde(untagged, expecting = "a time is a number of seconds, a timedelta or a text like 10m")]
enum TypedTime {
    Seconds(f64),
    Text(String),
}

impl TryFrom<TypedTime> for Time {
    type Error = String;

    fn try_from(typed: TypedTime) -> Result<Time, String> {
        match typed {
            TypedTime::Seconds(seconds) => Duration::try_from_secs_f64(seconds)
                .map_err(|_| format!("{seconds} seconds are no length of time")),
            TypedTime::Text(text) => ninefold::parse_time(&text).map_err(|why| why.to_string()),
        }
        .map(Time)
    }
}

pub fn limit(time: Option<Time>) -> Option<Duration> {
    time.map(|Time(time)| time)
}
