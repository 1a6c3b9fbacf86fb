//! Everything that can be wrong with an input, as data, so that a page can word it in any language.

use serde::Serialize;

/// Why an input was refused. `Display` gives an English sentence; lines and columns count from 1.
///
/// ```
/// let error = pathscope::Grid::parse("..#\n.?.").unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 2: unknown symbol \"?\"");
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", tsify(rename = "EngineProblem"))]
#[non_exhaustive]
#[allow(missing_docs)] // Each variant's message documents it.
pub enum Error {
    #[error("a map's sides run from 1 to 4096, not {width} by {height}")]
    Size { width: u32, height: u32 },
    #[error("{name} [{x}, {y}] is off the {width} by {height} map")]
    OffMap { name: &'static str, x: i64, y: i64, width: u32, height: u32 },
    #[error("{name} must be {expected}")]
    BadValue { name: &'static str, expected: String },
    #[error("{algorithm} needs uniform costs, and this map has terrain: use jps or astar")]
    NeedsUniformCosts { algorithm: &'static str },
    #[error("{algorithm} cannot stay optimal where a diagonal cuts corners and costs two straight steps")]
    NeedsCheaperDiagonals { algorithm: &'static str },
    #[error("this search cannot run without a goal")]
    NeedsGoal,
    #[error("{algorithm} cannot search for several goals")]
    NeedsOneGoal { algorithm: &'static str },
    #[error("no search has begun: call begin or solve first")]
    NotBegun,
    #[error("the search is still running")]
    StillRunning,
    #[error("there is not enough memory for this search")]
    OutOfMemory,
    #[error("the text is larger than {megabytes} MB")]
    TooMuchText { megabytes: usize },
    #[error("no map found in the text")]
    NoMap,
    #[error("line {line}: a map's sides run from 1 to 4096, and this one is larger")]
    TooLarge { line: usize },
    #[error("line {line}, column {column}: unknown symbol \"{symbol}\"")]
    UnknownSymbol { line: usize, column: usize, symbol: String },
    #[error("line {line}, column {column}: this row has {found} cells, but {expected} were expected")]
    Ragged { line: usize, column: usize, found: usize, expected: usize },
    #[error("line {line}, column {column}: a cell is empty")]
    EmptyCell { line: usize, column: usize },
    #[error("line {line}, column {column}: a second {name}; a map has only one")]
    SecondEndpoint { line: usize, column: usize, name: &'static str },
    #[error("line {line}: the header has no valid {name}")]
    BadHeader { line: usize, name: &'static str },
    #[error("line {line}: map type \"{found}\" is a different format; only \"octile\" is read")]
    MapType { line: usize, found: String },
    #[error("line {line}: the map has {found} rows, but its header says {expected}")]
    RowCount { line: usize, found: usize, expected: usize },
    #[error("line {line}, column {column}: the brackets do not form one table of rows")]
    Brackets { line: usize, column: usize },
    #[error("no cells found in the text")]
    NoCells,
    #[error("line {line}: expected a cell such as \"3 4\", then optionally g, h, f and a parent")]
    BadRecord { line: usize },
    #[error("line {line}: more than {limit} cells")]
    TooManyRecords { line: usize, limit: usize },
    #[error("the file is not UTF-8 text")]
    NotUtf8,
    #[error("this is a {format} file, not a map: unpack or export the map first")]
    Packed { format: &'static str },
    #[error("this {format} holds no map")]
    NotAMap { format: &'static str },
    #[error("line {line}, column {column}: this is not valid {format}")]
    Syntax { format: &'static str, line: usize, column: usize },
    #[error("this {format} file is cut off or damaged")]
    Damaged { format: &'static str },
    #[error("this {format} file has no layer of cells")]
    NoLayer { format: &'static str },
    #[error("the layer \"{name}\" is damaged, or does not have the size that it states")]
    BadLayer { name: String },
    #[error("this map is {found}; only square cells can be searched")]
    Orientation { found: String },
    #[error("this level is saved in a file of its own: open {file}")]
    LevelElsewhere { file: String },
    #[error("nothing says how wide this list of {count} cells is")]
    NoWidth { count: usize },
    #[error(
        "line {line}: \"...\" stands for cells that were left out; print all of them, \
         such as with print(grid.tolist()) for numpy, or print(frame.to_csv()) for pandas"
    )]
    Elided { line: usize },
    #[error("line {line}: \"...\" stands for cells that were left out; print each cell on a line of its own")]
    CutShort { line: usize },
    #[error(
        "the cells are a faultless log, but as a path they are too long: give kind as \"path\" or \"log\""
    )]
    NeedsKind,
    #[error(
        "a log of Jump Point Search on terrain has no standard form: print the path, or each node with its parent"
    )]
    NeedsPath,
    #[error("a log that is judged by its own heuristic must print h on every line, or else g and f")]
    NeedsEstimates,
    #[error("line {line}: the marks in this picture of the map do not form one path")]
    UnclearDrawing { line: usize },
    #[error("nested more than {limit} deep")]
    TooDeep { limit: usize },
    #[error("more than {limit} XML tags")]
    TooManyElements { limit: usize },
    #[error("more than {limit} tiles in all layers")]
    TooManyTiles { limit: usize },
    #[error("more than {limit} different symbols")]
    TooManySymbols { limit: usize },
}

impl Error {
    pub(crate) fn bad_value(name: &'static str, expected: &str) -> Self {
        Self::BadValue { name, expected: expected.into() }
    }
}
