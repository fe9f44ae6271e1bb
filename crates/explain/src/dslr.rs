//! Explanations of DSLR routes, in English. An [`Explainer`] gives them in any language.

mod picture;
mod player;
mod text;

use statewalk_dslr::Routes;

use crate::Explainer;

/// The first shortest route, value by value, and how many there are.
pub fn route(routes: &Routes) -> String {
    Explainer::default().dslr_route(routes)
}

/// All shortest routes as an SVG document, with the first one highlighted.
pub fn svg(routes: &Routes) -> String {
    Explainer::default().dslr_svg(routes)
}
