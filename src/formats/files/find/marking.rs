//! What the names, classes and properties in a level say about a tile, a layer or an object. Only whole words count.

const SOLID: &str = "wall collision collide collider collidable colliding coll solid obstacle obstruction block blocked \
    blocker blocking platform barrier impassable impassible unwalkable unpassable nonwalkable";
const WALKABLE: &str = "walkable passable traversable navigable navmesh walk";
const NEGATIONS: &str = "no non not without ignore";
/// A name with one of these is about how a wall looks, or about something other than walking.
const NOT_ABOUT_WALKING: &str =
    "deco decor decoration detail shadow light sight sound background bg back overlay moving";
/// A property may have these beside the word that decides. With any other word, it is about something else.
const FILLERS: &str = "is has can tile layer type move movement player path pathfinding enabled all ge with";
const OFF: [&str; 7] = ["false", "0", "", "none", "no", "off", "null"];
/// Names of ground and of ornaments, which hold no walls unless something marks them.
const SCENERY: &str =
    "ground floor grass bg background deco decor decoration shadow sky overlay light path road";
/// Things that a player touches. Their collision shapes are hit boxes, which stop nobody.
const TOUCHED: &str = "coin gem item key pickup collectible collectable loot powerup bonus treasure star heart \
    flag ladder trigger sensor checkpoint enemy enemies";
const ENDPOINTS: [&str; 2] = ["start player hero spawn entrance spawnpoint", "goal exit finish end"];
const ENDPOINT_FILLERS: &str = "point position pos location level";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Solid,
    /// It is a tile with a collision shape, which is solid unless it is a thing to touch, such as a coin.
    Shaped,
    /// It marks where one can walk, so all that it does not cover may be wall.
    Walkable,
    /// It is only said not to be solid.
    Open,
}

/// `noCollision`, `no_collision` and `No collision 2` all give "no" and "collision".
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lowercase = false;
    for symbol in name.chars().take(200) {
        spaced.extend((follows_lowercase && symbol.is_uppercase()).then_some(' '));
        spaced.extend(symbol.to_lowercase());
        follows_lowercase = symbol.is_lowercase();
    }
    spaced
        .split(|symbol: char| !symbol.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// A plural counts too.
fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word || Some(listed) == word.strip_suffix('s'))
}

fn has(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_in(list, word))
}

fn mark_of(words: &[String], is_on: bool) -> Option<Mark> {
    match (has(words, SOLID), has(words, WALKABLE), is_on != has(words, NEGATIONS)) {
        (true, _, true) | (false, true, false) => Some(Mark::Solid),
        (true, _, false) => Some(Mark::Open),
        (false, true, true) => Some(Mark::Walkable),
        (false, false, _) => None,
    }
}

/// What a name or a class says, such as `Walls` or `Collision 2`.
pub(super) fn of_name(name: &str) -> Option<Mark> {
    let words = words(name);
    mark_of(&words, true).filter(|_| !has(&words, NOT_ABOUT_WALKING))
}

/// What a property says, such as `collides = true` or `type = "wall"`.
pub(super) fn of_property(name: &str, value: &str) -> Option<Mark> {
    let words = words(name);
    // Physics engines call a body static if it is solid and never moves.
    if words == ["body", "type"] {
        return value.eq_ignore_ascii_case("static").then_some(Mark::Solid);
    }
    if matches!(&words[..], [word] if is_in("type class kind terrain", word)) {
        return of_name(value);
    }
    let is_known = |word: &String| [SOLID, WALKABLE, NEGATIONS, FILLERS].iter().any(|list| is_in(list, word));
    let is_off = OFF.contains(&value.trim().to_lowercase().as_str())
        || has(&words, SOLID) && of_name(value) == Some(Mark::Walkable);
    mark_of(&words, !is_off).filter(|_| words.iter().all(is_known))
}

/// Properties come before the class, and the class before the name. Among properties, one that says solid wins.
pub(super) fn of_all(properties: &[(String, String)], names: &[&str]) -> Option<Mark> {
    let marks = properties.iter().filter_map(|(name, value)| of_property(name, value));
    marks.min_by_key(|&mark| mark as u8).or_else(|| names.iter().find_map(|name| of_name(name)))
}

pub(super) fn is_scenery(name: &str) -> bool {
    let words = words(name);
    has(&words, SCENERY) && !has(&words, SOLID)
}

pub(super) fn holds_things_to_touch(layer: &str) -> bool {
    has(&words(layer), TOUCHED)
}

pub(super) fn is_floor(name: &str) -> bool {
    of_name(name) == Some(Mark::Walkable) || has(&words(name), "floor")
}

/// 0 for a name of the start, and 1 for one of the goal. `PlayerSpawn` is a start, and `EnemySpawn` is not.
pub(super) fn endpoint(name: &str) -> Option<usize> {
    let words = words(name);
    let is_known =
        |word: &String| [ENDPOINTS[0], ENDPOINTS[1], ENDPOINT_FILLERS].iter().any(|list| is_in(list, word));
    ENDPOINTS.iter().rposition(|list| has(&words, list)).filter(|_| words.iter().all(is_known))
}
