int least_cost() {
    struct Search {
        int best = ALARM;

        void go_on(int blasted, const vector<bool>& saved, int so_far) {
            if (so_far >= best) return;
            const vector<int> home = distances(blasted)[entrance];
            int total = so_far;
            for (size_t mouse = 0; mouse < mice.size(); ++mouse) {
                if (!saved[mouse]) total += fetch(home[mice[mouse]]);
            }
            best = min(best, total);
            for (int wall = 0; wall < walls; ++wall) {
                if (contains(blasted, wall)) continue;
                const int after = blasted + (1 << wall);
                const Trips trips = price_trips(wall, blasted, home, distances(after));
                go_on(after, saved, so_far + trips.alone);
                for (size_t mouse = 0; mouse < mice.size(); ++mouse) {
                    if (saved[mouse]) continue;
                    vector<bool> more = saved;
                    more[mouse] = true;
                    go_on(after, more, so_far + trips.with_mouse[mouse]);
                }
            }
        }
    } search;
    search.go_on(0, vector<bool>(mice.size()), 0);
    return search.best;
}
