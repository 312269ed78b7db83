// Allocates freely, and is saved under a name that is not its class's.
import java.io.*;
import java.util.*;

public class Labyrinth {
    static char[][] map;
    static int toKey = -1;

    static int search(char from, String blocked) {
        boolean[][] seen = new boolean[map.length][map[0].length];
        Deque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < map.length; r++) {
            int c = new String(map[r]).indexOf(from);
            if (c >= 0) queue.add(new int[] {r, c, 0});
        }
        while (!queue.isEmpty()) {
            int[] at = queue.pollFirst();
            int r = at[0], c = at[1];
            if (r < 0 || c < 0 || r == map.length || c == map[0].length) return at[2];
            if (seen[r][c] || blocked.indexOf(map[r][c]) >= 0) continue;
            seen[r][c] = true;
            if (map[r][c] == 'K' && from == 'T') toKey = at[2];
            for (int[] step : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
                queue.add(new int[] {r + step[0], c + step[1], at[2] + 1});
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(new File("INPUT.TXT"));
        map = new char[in.nextInt()][in.nextInt()];
        for (int r = 0; r < map.length; r++) map[r] = in.next().toCharArray();
        int plain = search('T', "#-"), out = search('K', "#");
        try (PrintWriter file = new PrintWriter("OUTPUT.TXT")) {
            if (plain >= 0) file.print(plain);
            else if (toKey < 0) file.print("No way No key");
            else file.print("No way " + toKey + " " + (out < 0 ? "No way" : out) + " \r\n");
        }
    }
}
