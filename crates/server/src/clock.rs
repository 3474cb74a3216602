use std::{
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

/// Where the server gets the time. The default is the system's clock.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> i64 + Send + Sync>);

impl Clock {
    /// A clock that asks `unix_seconds` for the time.
    pub fn new(unix_seconds: impl Fn() -> i64 + Send + Sync + 'static) -> Self {
        Self(Arc::new(unix_seconds))
    }

    /// The Unix time, in seconds.
    pub fn now(&self) -> i64 {
        self.0()
    }
}

impl Default for Clock {
    fn default() -> Self {
        Self::new(|| SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |t| t.as_secs() as i64))
    }
}
