//! What a form assigns.

use super::Node;

/// The places that this very list assigns, whether variables or not.
pub fn places(form: Node) -> Vec<Node> {
    let head = form.head().map(|it| it.text().to_lowercase());
    let (first, step) = match head.as_deref().and_then(|it| it.rsplit(':').next()) {
        Some("setf" | "setq" | "psetf" | "psetq" | "incf" | "decf" | "pop") => (1, 2),
        Some("push" | "pushnew") => (2, 2),
        Some("rotatef") => (1, 1),
        _ => return Vec::new(),
    };
    form.children().skip(first).step_by(step).collect()
}
