// What the app says of looks and of sharing, in English.

export const sharing = {
  look: {
    show: "Show",
    labels: "Numbers in cells",
    labelKinds: {
      auto: "G, H and F close up",
      none: "None",
      g: "Only G",
      h: "Only H, everywhere",
      f: "Only F",
      order: "Order of expansion",
      all: "G, H and F",
    },
    kept: "Numbers show where the cells are large enough. Links, snippets and pictures keep all this, and the zoom.",
    usual: "Show the usual",
  },
  share: {
    tabs: { link: "Link", embed: "Embed", picture: "Picture", files: "Files" },
    title: "Title",
    copy: "Copy",
    copied: "Copied.",
    linkCopied: "The link is copied. It holds the map, the panes, this step and this view.",
    notCopied: "This has changed since it was copied. Press Copy again.",
    noLink: "The link was not made.",
    refused: "The browser would not let the page copy. Select the text and copy it yourself.",
    long: (length: string): string =>
      `This link has ${length} characters, and some chats stop at 2,000. A scene file is safer.`,
    tooLong: "This scene is too large for a link. A scene file holds any size.",
    address: "Public address of Pathscope",
    local:
      "Without one, links and snippets work only on this computer. Put the dist folder on any web host to have one.",
    badAddress: "That is no web address, so it is not in use.",
    needsAddress: "Snippets need files that this offline copy lacks. Give a public address, or save a picture.",
    besidePage: "I will upload it beside my page",
    page: "One HTML file",
    pageNote: "It has the whole figure inside: mail it, or upload it anywhere.",
    unshown: (length: string): string => `${length} characters are too many to show. Press Copy.`,
    animatedSvg: "Animated SVG",
    qr: "QR code of the link",
    sceneFile: "Save a scene file",
    flags: { autoplay: "Autoplay", controls: "Controls", editable: "Editable" },
    element: "Element",
    iframe: "Iframe",
    pictureNote:
      "For sites that allow no scripts. PNG and SVG show this step; the other two play the whole run. Zoom in first to export a detail.",
    preview: "Preview",
    map: "The map",
    formats: { typed: "Typed text", movingAi: "Moving AI .map", csv: "CSV", json: "JSON", cArray: "C array" },
    noEndpoints: (start: string, goal: string): string =>
      `Moving AI, CSV and C files have no place for the start, ${start}, or the goal, ${goal}. Typed text and JSON keep them.`,
    noTerrain: "Only typed text and scene files hold terrain. The others write it as plain floor.",
    path: "The path, as a list of cells",
    noPath: "There is no path to export.",
    scene: "Everything",
  },
};
