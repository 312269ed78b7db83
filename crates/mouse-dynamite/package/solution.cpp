// Think in trips, not steps. The hero carries one thing at a time, and both dynamite and safety are
// at the entrance, so a rescue is a series of round trips of three kinds:
//
//   1. carry dynamite out, blast a wall, and walk home with empty paws;
//   2. carry dynamite out, blast a wall, walk on to a mouse, and carry it home;
//   3. walk to a mouse and carry it home.
//
// Each leg of a trip is a shortest route in the maze as it then stands. A blast never makes a route
// longer, so trips of the third kind may as well come last.
//
// Greedy choices fail. A blast may pay as a mere shortcut, even one that only later dynamite uses,
// and both the order of the blasts and the side that each is made from matter. But all that the
// future needs to know of the past is which walls are gone and which mice are home. So we find the
// least cost of each such pair of sets, with the sets kept as bit masks.
//
// Each set of walls is a different maze, but we need not search them all. A route is made of pieces
// that run between blasted walls, so we measure the pieces once and join them by Floyd-Warshall.
//
// For W interior walls and M mice, filling the table of costs takes O(2^(W + M) * W * M) time.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int ALARM = 1000, STEP = 1, LOADED_STEP = 2, BLAST = 50;
// The distance to a cell out of reach: far past the alarm, but safe to add up.
const int NEVER = 100000;

struct Place {
    int row, column;
};

const Place MOVES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const char EMPTY = ' ', OUTSIDE = '~';

using Table = vector<vector<int>>;

vector<string> drawing;

// The spots are the only cells whose distances matter. The interior walls come first, so wall
// number w is spot number w, and bit w of a set of walls.
vector<Place> spots;
int walls, entrance;
vector<int> mice;
// sides[w]: the spots from which wall w might be blasted.
Table sides;
// direct[a][b]: the fewest steps from spot a to spot b with no wall in between.
Table direct;

// Reads whole lines, and frames them so that the outside is all one piece.
void read_drawing() {
    drawing.emplace_back();
    size_t width = 0;
    for (string line; getline(cin, line);) {
        drawing.push_back(EMPTY + line.substr(0, line.find('\r')));
        width = max(width, drawing.back().size());
    }
    drawing.emplace_back();
    for (string& row : drawing) row.resize(width + 1, EMPTY);
}

// Floods the outside. The walls that the flood runs into are exterior: they are of no more use to
// the hero than the outside is, so they get the same mark, but the flood stops at them.
void mark_outside() {
    const int rows = drawing.size(), columns = drawing[0].size();
    vector<Place> waiting = {{0, 0}};
    while (!waiting.empty()) {
        const Place place = waiting.back();
        waiting.pop_back();
        for (Place step : MOVES) {
            const int row = place.row + step.row, column = place.column + step.column;
            if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
            if (drawing[row][column] == EMPTY) waiting.push_back({row, column});
            drawing[row][column] = OUTSIDE;
        }
    }
}

vector<Place> places_of(char symbol) {
    vector<Place> places;
    for (int row = 0; row < int(drawing.size()); ++row) {
        for (int column = 0; column < int(drawing[row].size()); ++column) {
            if (drawing[row][column] == symbol) places.push_back({row, column});
        }
    }
    return places;
}

// The number of the spot at a place, which becomes a spot if it is not one yet.
int spot_at(Place place) {
    for (int spot = 0; spot < int(spots.size()); ++spot) {
        if (spots[spot].row == place.row && spots[spot].column == place.column) return spot;
    }
    spots.push_back(place);
    return spots.size() - 1;
}

void find_spots() {
    spots = places_of('#');
    walls = spots.size();
    entrance = spot_at(places_of('E')[0]);
    for (Place place : places_of('M')) mice.push_back(spot_at(place));
    sides.resize(walls);
    for (int wall = 0; wall < walls; ++wall) {
        for (Place step : MOVES) {
            const Place side = {spots[wall].row + step.row, spots[wall].column + step.column};
            if (drawing[side.row][side.column] != OUTSIDE) sides[wall].push_back(spot_at(side));
        }
    }
}

// Breadth-first search from one spot to all. A route may start or end on a wall, but not cross one.
// Mice are no obstacle.
vector<int> direct_from(int start) {
    Table steps(drawing.size(), vector<int>(drawing[0].size(), NEVER));
    steps[spots[start].row][spots[start].column] = 0;
    vector<Place> queue = {spots[start]};
    for (size_t head = 0; head < queue.size(); ++head) {
        const Place place = queue[head];
        for (Place step : MOVES) {
            const int row = place.row + step.row, column = place.column + step.column;
            if (drawing[row][column] == OUTSIDE || steps[row][column] != NEVER) continue;
            steps[row][column] = steps[place.row][place.column] + 1;
            if (drawing[row][column] != '#') queue.push_back({row, column});
        }
    }
    vector<int> to_spots;
    for (Place spot : spots) to_spots.push_back(steps[spot.row][spot.column]);
    return to_spots;
}

bool contains(int set, int member) { return set >> member & 1; }

// The fewest steps between spots once the `blasted` walls are gone: Floyd-Warshall, in which a
// route may pass through just those walls.
Table distances(int blasted) {
    Table steps = direct;
    for (int wall = 0; wall < walls; ++wall) {
        if (!contains(blasted, wall)) continue;
        const vector<int> onward = steps[wall];
        for (vector<int>& from : steps) {
            const int to_wall = from[wall];
            for (size_t to = 0; to < from.size(); ++to) {
                from[to] = min(from[to], to_wall + onward[to]);
            }
        }
    }
    return steps;
}

// Whether the hero can stand on a spot.
bool is_open(int spot, int blasted) { return spot >= walls || contains(blasted, spot); }

// The last step of a walk home is onto the entrance, and free.
int walk_home(int steps, int price) { return (steps - 1) * price; }

// A trip of the third kind, to a mouse so many steps away.
int fetch(int steps) { return steps * STEP + walk_home(steps, LOADED_STEP); }

// The least cost of a rescue where there is nothing to blast, and so nothing to choose.
int cost_without_walls() {
    const vector<int> home = direct_from(entrance);
    int total = 0;
    for (int mouse : mice) total += fetch(home[mouse]);
    return total;
}

// The cheapest trips that blast one wall: of the first kind, and of the second for each mouse.
struct Trips {
    int alone;
    vector<int> with_mouse;
};

// The way out is walked before the blast, and the rest after it.
Trips price_trips(int wall, int before, const vector<int>& way_out, const Table& after) {
    Trips trips = {ALARM, vector<int>(mice.size(), ALARM)};
    for (int side : sides[wall]) {
        if (!is_open(side, before)) continue;
        const int out = way_out[side] * LOADED_STEP + BLAST;
        trips.alone = min(trips.alone, out + walk_home(after[side][entrance], STEP));
        for (size_t mouse = 0; mouse < mice.size(); ++mouse) {
            const int on = after[side][mice[mouse]] * STEP;
            const int back = walk_home(after[mice[mouse]][entrance], LOADED_STEP);
            trips.with_mouse[mouse] = min(trips.with_mouse[mouse], out + on + back);
        }
    }
    return trips;
}

// The least cost of a rescue, or ALARM if that is less.
int least_cost() {
    const int count = mice.size();
    // cost[blasted][saved]: the least cost of trips of the first two kinds that remove just those
    // walls and bring home just those mice. home[blasted]: the distances from the entrance then.
    Table cost(1 << walls, vector<int>(1 << count, ALARM)), home(1 << walls);
    cost[0][0] = 0;
    int best = ALARM;
    // A set is a greater number than its subsets, so they are ready when its turn comes.
    for (int blasted = 0; blasted < 1 << walls; ++blasted) {
        const Table steps = distances(blasted);
        home[blasted] = steps[entrance];

        // Try each of the walls as the one blasted last.
        for (int wall = 0; wall < walls; ++wall) {
            if (!contains(blasted, wall)) continue;
            const int before = blasted - (1 << wall);
            const Trips trips = price_trips(wall, before, home[before], steps);
            for (int saved = 0; saved < 1 << count; ++saved) {
                const int so_far = cost[before][saved];
                if (so_far >= best) continue;
                cost[blasted][saved] = min(cost[blasted][saved], so_far + trips.alone);
                for (int mouse = 0; mouse < count; ++mouse) {
                    if (contains(saved, mouse)) continue;
                    int& known = cost[blasted][saved + (1 << mouse)];
                    known = min(known, so_far + trips.with_mouse[mouse]);
                }
            }
        }

        // Try blasting no more, and fetching the mice that are left.
        for (int saved = 0; saved < 1 << count; ++saved) {
            int total = cost[blasted][saved];
            for (int mouse = 0; mouse < count && total < best; ++mouse) {
                if (!contains(saved, mouse)) total += fetch(home[blasted][mice[mouse]]);
            }
            best = min(best, total);
        }
    }
    return best;
}

int main() {
    read_drawing();
    mark_outside();
    find_spots();
    int cost;
    if (walls == 0) {
        // Only here can there be too many mice for a bit mask.
        cost = cost_without_walls();
    } else {
        for (size_t spot = 0; spot < spots.size(); ++spot) direct.push_back(direct_from(spot));
        cost = least_cost();
    }
    cout << (cost < ALARM ? "true" : "false") << "\n";
}
