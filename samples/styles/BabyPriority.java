// Comparable nodes in a PriorityQueue, everything local to main
import java.io.*;
import java.util.*;

public class BabyPriority {
    static class Node implements Comparable<Node> {
        int y, x, steps;

        Node(int y, int x, int steps) {
            this.y = y;
            this.x = x;
            this.steps = steps;
        }

        @Override
        public int compareTo(Node o) {
            if (steps != o.steps) return steps - o.steps;
            return y != o.y ? y - o.y : x - o.x;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        int[][] ocean = new int[n][n];
        Node baby = null;
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < n; j++) {
                int v = Integer.parseInt(st.nextToken());
                if (v == 9) baby = new Node(i, j, 0);
                else ocean[i][j] = v;
            }
        }

        int[][] deltas = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
        int weight = 2, hunger = 2, total = 0;
        while (true) {
            PriorityQueue<Node> pq = new PriorityQueue<>();
            boolean[][] visited = new boolean[n][n];
            pq.offer(new Node(baby.y, baby.x, 0));
            visited[baby.y][baby.x] = true;
            Node prey = null;
            while (!pq.isEmpty()) {
                Node now = pq.poll();
                if (ocean[now.y][now.x] > 0 && ocean[now.y][now.x] < weight) {
                    prey = now;
                    break;
                }
                for (int[] d : deltas) {
                    int ny = now.y + d[0], nx = now.x + d[1];
                    if (ny < 0 || nx < 0 || ny >= n || nx >= n || visited[ny][nx]) continue;
                    if (ocean[ny][nx] > weight) continue;
                    visited[ny][nx] = true;
                    pq.offer(new Node(ny, nx, now.steps + 1));
                }
            }
            if (prey == null) break;
            ocean[prey.y][prey.x] = 0;
            total += prey.steps;
            baby = prey;
            // twin: at(total); see(prey.y, prey.x); also(weight);
            hunger--;
            if (hunger == 0) {
                weight++;
                hunger = weight;
            }
        }
        System.out.println(total);
    }
}
