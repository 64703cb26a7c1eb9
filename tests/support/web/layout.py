"""Finds what does not fit on a page."""

FAULTS = """width => {
    const faults = [], root = document.documentElement;
    if (root.scrollWidth > width) faults.push(`the page is ${root.scrollWidth} px wide`);
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    for (const element of scope.querySelectorAll(":not(svg *, .board *, .scrolls *, textarea)")) {
        const worded = [...element.childNodes].some(node => node.nodeType == 3 && node.data.trim());
        const box = element.getBoundingClientRect();
        const shown = box.width > 1 && element.checkVisibility({visibilityProperty: true});
        if (!worded || !shown) continue;
        if (element.closest(".masthead h1")) continue;  // for screen readers alone on a phone
        const holder = element.closest("button, .segments > *, .card, dialog") ?? root;
        const limit = holder.getBoundingClientRect();
        const text = new Range();
        text.selectNodeContents(element);
        const {left, right} = text.getBoundingClientRect();
        const from = limit.width ? Math.max(limit.left, 0) : 0;
        const to = limit.width ? Math.min(limit.right, width) : width;
        if (left < from - 1 || right > to + 1) faults.push(`cut off: ${element.textContent}`);
    }
    return faults;
}"""
ON_TOP = """element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
