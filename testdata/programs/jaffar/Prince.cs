using System;
using System.Collections.Generic;

class Prince
{
    static void Main()
    {
        string[] words = Console.In.ReadToEnd().Split((char[])null, StringSplitOptions.RemoveEmptyEntries);
        int h = int.Parse(words[0]), m = int.Parse(words[1]), n = int.Parse(words[2]);
        var seconds = new int[h, m, n];
        var seen = new bool[h, m, n];
        var queue = new Queue<int[]>();
        for (int y = 0; y < m; y++)
        {
            int x = words[3 + y].IndexOf('1');
            if (x < 0) continue;
            seen[0, y, x] = true;
            queue.Enqueue(new[] { 0, y, x });
        }
        int[][] moves = { new[] { 1, 0, 0 }, new[] { 0, 1, 0 }, new[] { 0, -1, 0 }, new[] { 0, 0, 1 }, new[] { 0, 0, -1 } };
        while (queue.Count > 0)
        {
            int[] at = queue.Dequeue();
            int time = seconds[at[0], at[1], at[2]];
            if (words[3 + at[0] * m + at[1]][at[2]] == '2') Console.WriteLine(time);
            foreach (int[] move in moves)
            {
                int a = at[0] + move[0], b = at[1] + move[1], c = at[2] + move[2];
                if (!(a < h && b >= 0 && b < m && c >= 0 && c < n) || seen[a, b, c]) continue;
                if (words[3 + a * m + b][c] == 'o') continue;
                seen[a, b, c] = true;
                seconds[a, b, c] = time + 5;
                queue.Enqueue(new[] { a, b, c });
            }
        }
    }
}
