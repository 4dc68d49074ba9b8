//! Choosing among the long fields of a solution or a snapshot: those that grow with the board or the search.

/// Which long fields to build. The others are left empty.
pub(crate) enum Wanted<'a> {
    All,
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Only(&'a str),
    /// None, but their names are added to this list.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    None(&'a mut Vec<&'static str>),
}

impl Wanted<'_> {
    /// The value of the field `name`, as it is called in JSON.
    pub fn field<T: Default>(&mut self, name: &'static str, build: impl FnOnce() -> T) -> T {
        match self {
            Self::All => build(),
            Self::Only(wanted) if *wanted == name => build(),
            Self::Only(_) => T::default(),
            Self::None(left_out) => {
                left_out.push(name);
                T::default()
            }
        }
    }
}
