//! serde's derives, for games that do not name `serde` in their Cargo.toml.
//!
//! The code that serde derives looks for a crate called `serde` unless the type says otherwise, and a derive cannot add
//! an attribute to its type. So each of these hands serde a copy of the type that does say so, and then discards the copy.

use proc_macro::TokenStream;

/// Derives serde's `Serialize`. Every `#[serde(..)]` attribute works as usual.
#[proc_macro_derive(Serialize, attributes(serde))]
pub fn serialize(item: TokenStream) -> TokenStream {
    through_serde("Serialize", item)
}

/// Derives serde's `Deserialize`. Every `#[serde(..)]` attribute works as usual.
#[proc_macro_derive(Deserialize, attributes(serde))]
pub fn deserialize(item: TokenStream) -> TokenStream {
    through_serde("Deserialize", item)
}

#[doc(hidden)]
#[proc_macro_attribute]
pub fn discard(_: TokenStream, _: TokenStream) -> TokenStream {
    TokenStream::new()
}

fn through_serde(derive: &str, item: TokenStream) -> TokenStream {
    let attributes = format!(
        r#"#[derive(::thornwood::serde::{derive})] #[serde(crate = "::thornwood::serde")] #[::thornwood::discard]"#
    );
    let mut copy: TokenStream = attributes.parse().expect("the attributes are well formed");
    copy.extend(item);
    copy
}
