//! Enums whose values have the names that options, links and attributes use.

/// Declares an enum with `ALL`, `name`, `FromStr`, `Display` and `Serialize`. The first value is the default.
/// The values after `unlisted` serve only some callers, so `ALL` and error messages leave them out.
macro_rules! named_values {
    (
        $(#[$doc:meta])*
        $visibility:vis enum $type:ident as $option:literal {
            $($(#[$value_doc:meta])* $value:ident = $name:literal,)+
        }
        $(unlisted { $($(#[$unlisted_doc:meta])* $unlisted:ident = $unlisted_name:literal,)+ })?
    ) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[non_exhaustive]
        $visibility enum $type {
            $($(#[$value_doc])* #[serde(rename = $name)] $value,)+
            $($($(#[$unlisted_doc])* #[serde(rename = $unlisted_name)] $unlisted,)+)?
        }

        impl $type {
            /// Every value, the default first.
            pub const ALL: &[Self] = &[$(Self::$value),+];

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)+
                    $($(Self::$unlisted => $unlisted_name,)+)?
                }
            }
        }

        impl Default for $type {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl std::str::FromStr for $type {
            type Err = crate::Error;

            fn from_str(text: &str) -> Result<Self, crate::Error> {
                [$(Self::$value,)+ $($(Self::$unlisted,)+)?].into_iter().find(|value| value.name() == text).ok_or_else(|| {
                    let names = concat!($($name, ", "),+);
                    crate::Error::BadValue { name: $option, expected: format!("one of {names}not \"{text}\"") }
                })
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }
    };
}
