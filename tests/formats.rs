//! Maps as people save and type them.

use pathscope::{Grid, ParseOptions};

fn walls(text: &str) -> String {
    walls_with(text, ParseOptions::default())
}

fn walls_with(text: &str, options: ParseOptions) -> String {
    let grid = Grid::parse_with(text, &options).unwrap_or_else(|error| panic!("{error} in {text:?}"));
    let symbol = |cell| if grid.is_wall(cell).unwrap() { '#' } else { '.' };
    let row = |y| (0..grid.width()).map(|x| symbol([x, y])).collect::<String>();
    (0..grid.height()).map(row).collect::<Vec<_>>().join("/")
}

#[test]
fn every_spelling_gives_the_same_walls() {
    let spellings = [
        "...#\n.#..",
        "\u{feff}...#\r\n.#..\r\n\r\n",
        "...#\r.#..\r",
        "\n\n    ...#  \n\n\t.#..\n",
        ". . . #\n.\u{a0}#\u{a0}.\u{a0}.",
        "…X\n.x..",
        "Level 1\n=======\n...#\n.#..",
        "# My map\n```text\n...#\n.#..\n```",
        "미로\n...#\n.#..",
        "Level [1] (4x2), size = small\n...#\n.#..",
        "0,0,0,1\n0,1,0,0",
        "a,b,c,d\n0, 0, 0, -1,\n0, −1, 0, 0,\n,,,",
        "sep=;\n\"0\";\"0\";\"0\";\"1\"\n\"0\";\"1\";\"0\";\"0\"",
        "0\t0\t0\t1\n0\t1\t0\t0",
        "0.0 0.0 0.0 1.0\n0.0 1.0 0.0 0.0",
        "0001\n0100",
        "[[0,0,0,1],[0,1,0,0]]",
        "[\n  [\n    0,\n    0,\n    0,\n    1\n  ],\n  [\n    0,\n    1,\n    0,\n    0\n  ]\n]",
        "{\"name\": \"a [b]\", \"size\": [4, 2], \"rows\": [[0,0,0,1],[0,1,0,0]]}",
        "[\"...#\", \".#..\"]",
        "#include <x.h>\n// it's a map\nint map[2][4] = {\n {0, 0, 0, -1}, /* a */\n {0, -1, 0, 0},\n};",
        "int map[8] = {\n0,0,0,1,\n0,1,0,0\n};",
        "{0,0,0,1},\n{0,1,0,0},",
        "grid = [  # level\n (0, 0, 0, 1),\n (0, 1, 0, 0),\n]",
        "np.array([[0. 0. 0. 1.]\n [0. 1. 0. 0.]])",
        "type octile\nheight 2\nwidth 4\nmap\n.GS@\n.T..",
        "2 4\n...#\n.#..\nSolved in 3 steps",
        "4\n0 0 0 1\n0 1 0 0",
        "   #\n #",
        "---%\n-%--",
        "000*\n0*00",
        "+++@\n+@++",
        "cccw\ncwcc",
        "⬜⬜⬜⬛\n⬜⬛⬜⬜",
        ",,,X\n,X,,",
        ",0,1,2,3\n0,0,0,0,1\n1,0,1,0,0",
        "MAP = [0 0 0 1; 0 1 0 0]; % a level",
        "local map = { -- a (level\n  {0,0,0,1},\n  {0,1,0,0},\n}\nreturn map",
        "int[][] steps = {{0,1},{1,0},{0,-1},{-1,0}};\nint[][] m = { new int[] {0,0,0,1}, new int[] {0,1,0,0} };",
        "def maze():\n    m = []\n    m.append([' ',' ',' ','#'])\n    m.append([' ','#',' ',' '])\n    return m",
        "String level = \"   #\\n\" +\n  \" #  \\n\";",
        "const width = 4;\nconst cells = [0,0,0,1,0,1,0,0];",
        "{\"width\": 4, \"data\": [0,0,\n0,1,\n0,1,\n0,0]}",
        "{\"level\": {\"blocked\": [[false,false,false,true],[false,true,false,false]]}}",
        "MAZE = \"\"\"\n...#\n.#..\n\"\"\"\nprint(MAZE.split())",
        "P2\n# saved\n4 2\n15\n15 15 15 0 15 0 15 15\n",
        "width 4\r\nheight 2\r\ntype octile\r\nmap\r\n...O\r\n.W..",
    ];
    let wrong: Vec<_> =
        spellings.iter().filter(|text| Grid::parse(text).is_err() || walls(text) != "...#/.#..").collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn spaces_are_floor_only_where_there_is_no_other() {
    for (text, rows) in [
        ("# #\n# #", "#.#/#.#"),
        ("####\n#\n####", "####/#.../####"),
        ("  ###\n  # #\n  ###", "###/#.#/###"),
        ("# # # #\n#   S #\n# # # #", "####/#..#/####"),
        ("0\n-1\n0", "./#/."),
        ("# . #\n. . #", "#.#/..#"),
        ("sxe\noxo\nooo", ".#./.#./..."),
        ("+---+\n|S**|\n|  F|\n+---+", "#####/#.###/#...#/#####"),
        ("+--+\n|  |\n+--+", "####/#..#/####"),
        ("++++\n+ S+\n++++", "####/#..#/####"),
        ("#####\n     \n# ###", "#####/...../#.###"),
    ] {
        assert_eq!(walls(text), rows, "{text:?}");
    }
}

#[test]
fn each_guess_has_a_note_and_a_clear_map_has_none() {
    let notes = |text| {
        Grid::parse(text).unwrap().notes().iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
    };
    for (text, said) in [
        ("Title\nS.#\n.5G", ""),
        ("#####\n#A B#\n#####", ""),
        ("2 3\nS.#\n..E", ""),
        ("0,1\n0,0", "read \"1\" as wall"),
        ("S.#\n..X", "read \"X\" as wall"),
        ("0,2,1\n1,0,3", "read \"1\" as wall; read \"2\" as the start; read \"3\" as the goal"),
        ("..#\n...\n0 0\n1 2", "read the coordinates on line 3 as row, column"),
        ("..#\n...\n77 1 5", "left out line 3, which does not fit the map"),
        ("One\n..#\n...\nTwo\n#..\n...", "read \"2–3\", one of 2 maps in the file"),
        (
            "type octile\nheight 1\nwidth 2\nmap\n.W",
            "read water as wall, though the format lets it be crossed from water",
        ),
        ("#####\n#   #\n##### <- the exit\n", "left out line 3, which does not fit the map"),
        ("P2 2 1 255 205 254", "read unknown cells as wall"),
    ] {
        assert_eq!(notes(text), said, "{text:?}");
    }
}

#[test]
fn options_overrule_guesses() {
    let options = ParseOptions::default;
    for (text, options, rows) in [
        ("1,1,0\n1,0,1", options().wall(0), "..#/.#."),
        ("1,1,0\n1,0,1", options().floor(1), "..#/.#."),
        ("#.T\n.?.", options().wall("T"), "#.#/..."),
        ("#.\n.#", options().wall('.'), ".#/#."),
        ("aaab\ncccd", options().wall("ad"), "###./...#"),
        ("P2 3 1 255 0 205 254", options().floor("unknown"), "#.."),
        ("a = [[0,0,1],[0,0,0]]\nb = [[1,0,0],[0,0,0]]", options().level("b"), "#../..."),
    ] {
        assert_eq!(walls_with(text, options), rows, "{text:?}");
    }
    let grid = Grid::parse_with("S.#\nG.X", &options().goal("X")).unwrap();
    assert_eq!((grid.start, grid.goal, grid.notes()), (Some([0, 0]), Some([2, 1]), &[][..]));
    assert!(Grid::parse_with("..", &options().layer("Walls")).unwrap_err().to_string().contains("no layers"));
}

#[test]
fn endpoints_and_terrain_are_kept() {
    let grid = Grid::parse("S29\n.#G").unwrap();
    assert_eq!((grid.start, grid.goal, grid.terrain([2, 0])), (Some([0, 0]), Some([2, 1]), Ok(9)));
    for text in [
        "5#\nstart: 0, 0\ngoal: 1, 0",
        "{\"start\":[0,0],\"goal\":[1,0],\"rows\":[[0,1]]}",
        "{start: [0, 0], goal: {y: 0, x: 1}, rows: [[0, 1]],}",
    ] {
        let grid = Grid::parse(text).unwrap();
        assert_eq!((grid.start, grid.goal), (Some([0, 0]), Some([1, 0])));
    }
    assert_eq!(Grid::parse("type octile\nheight 1\nwidth 2\nmap\nSG").unwrap().start, None);
}

#[test]
fn what_is_ambiguous_is_named_with_its_place() {
    let refusals = [
        ("", "no map found"),
        ("just words", "no map found"),
        ("....\n...", "line 2, column 4: this row has 3 cells, but 4"),
        ("..\n  ...", "line 2, column 5: this row has 3 cells, but 2"),
        ("..?.\n....", "line 1, column 3: unknown symbol \"?\""),
        ("S.\n.S", "line 2, column 2: a second start"),
        ("0,10\n0,0,0", "line 2, column 5: this row has 3 cells, but 2"),
        ("0,,1\n0,0,1", "line 1, column 3: a cell is empty"),
        ("[[0,1],[0]]", "line 1, column 10: this row has 1 cells"),
        ("[[0,1],[0,1]", "line 1, column 1: the brackets"),
        ("{\"name\": \"x\", \"tags\": [\"red\", \"blue\"]}", "this JSON holds no map"),
        ("<?xml version=\"1.0\"?><tileset/>", "this XML holds no map"),
        ("{\"tilewidth\": 16, \"layers\": [", "not valid JSON"),
        ("PK\u{3}\u{4}", "a zip file"),
        ("P2 2 2 255 0", "PGM file is cut off"),
        ("[0,0,\n0,1,0,\n0,0,0,1,1]", "how wide this list of 10 cells"),
        ("type octile-corner\nheight 1\nwidth 1\nmap\n.", "\"octile-corner\" is a different format"),
        ("type octile\nheight 2\nwidth 1\nmap\n.", "has 1 rows, but its header says 2"),
        ("type octile\nheight 99999\nwidth 1\nmap\n.", "from 1 to 4096"),
        ("..\nstart: 5, 0", "start [5, 0] is off"),
    ];
    for (text, message) in refusals {
        let error = Grid::parse(text).expect_err(text).to_string();
        assert!(error.contains(message), "{text:?} gave {error}");
    }
}

#[test]
fn limits_hold() {
    assert_eq!(Grid::parse(&".".repeat(4096)).unwrap().width(), 4096);
    for text in [".".repeat(4097), ".\n".repeat(4097)] {
        assert!(Grid::parse(&text).unwrap_err().to_string().contains("4096"));
    }
    assert!(Grid::parse(&" ".repeat((64 << 20) + 1)).unwrap_err().to_string().contains("64 MB"));
    assert!(Grid::parse(&"[".repeat(100_000)).unwrap_err().to_string().contains("64 deep"));
}
