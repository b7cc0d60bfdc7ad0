//! Features are worked out in groups. Within one, each costs a test, and more only if it is wanted.

pub type Names = &'static [&'static str];

const LARGEST_GROUP: usize = 20;

/// Where in a row each of a group's features goes.
#[derive(Clone, Copy, Debug)]
pub struct Columns {
    names: Names,
    columns: [u16; LARGEST_GROUP],
    /// A bit for each feature.
    wanted: u32,
}

impl Columns {
    pub(super) fn none(names: Names) -> Self {
        Self { names, columns: [0; LARGEST_GROUP], wanted: 0 }
    }

    /// Gives the feature `name` a column, if it is of this group and has none yet.
    pub(super) fn place(&mut self, name: &str, column: usize) -> Option<()> {
        let at = self.names.iter().position(|each| *each == name)?;
        let is_new = self.wanted >> at & 1 == 0;
        (self.columns[at], self.wanted) = (column.try_into().ok()?, self.wanted | 1 << at);
        is_new.then_some(())
    }

    /// Whether any of the group is wanted.
    #[inline(always)]
    pub fn any(&self) -> bool {
        self.wanted != 0
    }

    /// The cell of the group's feature number `at`, if it is wanted.
    #[inline(always)]
    pub fn cell<'a>(&self, at: usize, row: &'a mut [f32]) -> Option<&'a mut f32> {
        if self.wanted & 1 << at == 0 { None } else { row.get_mut(usize::from(self.columns[at])) }
    }
}

/// A count or a flag as a feature's value.
#[inline(always)]
pub fn number(count: impl Into<u32>) -> f32 {
    count.into() as i32 as f32
}

/// Defines a group's [`Names`], and a function that takes these arguments, the group's [`Columns`]
/// and a row. A `match` in a loop would be plainer, but its jumps took most of a model's time.
macro_rules! feature_group {
    (
        $vis:vis $names:ident = fn $function:ident $(<$generic:ident: $bound:path>)?
        ($($argument:ident: $kind:ty),*) { $(let $local:pat = $shared:expr;)* }
        { $($name:ident: $value:expr,)+ }
    ) => {
        $vis const $names: $crate::observe::features::Names = &[$(stringify!($name)),+];

        #[inline(always)]
        $vis fn $function $(<$generic: $bound>)? (
            $($argument: $kind,)*
            columns: &$crate::observe::features::Columns,
            row: &mut [f32],
        ) {
            if !columns.any() {
                return;
            }
            $(let $local = $shared;)*
            let mut numbers = 0..;
            $(if let Some(cell) = numbers.next().and_then(|at| columns.cell(at, row)) {
                *cell = $value;
            })+
        }
    };
}

pub(crate) use feature_group;
