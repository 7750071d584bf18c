/**
 * The labyrinth from above, north at the top. Cells, the edges between them and the corners alternate.
 *
 *   Cells    S start    E exit    * relic    1-5 lairs, in the order used    ~ quicksand    T palm
 *            % the sliding block's track    # chasm, crossed by = the ferry, H a bridge and ! a plank
 *   Edges    - | wall    : slit    u gap to slide through    n arch    G gate, with its levers    ^ fire
 *   Corners  + tower    o pillar, with paving around it
 */
export const MAZE_MAP = `
+---+---+---+---+---+---+---+---+---+---+---+---+---+---+---+
| *     |           | T   E   T |           u             T |
+   +   +   +---+   +   o   o   +   +---+   +   +---+   +   +
|   |       : ~     n           n     ~ |       | *     |   |
+   +---+-^-+   +---+---+-G-+---+---+   +---+-:-+---+   +   +
|     4     |           |   |       ^           |     2     |
+-u-+---+   +   +---+   +   +   +   +---+---+   +   +---+   +
|       |           :           |     ~   ~ |           |   |
+   +   +   +---+   +---+   +---+   +---+   +---+---+   +   +
|   |               n                   n                   |
+-n-+---+---+-:-+---+   o   o   o   o   +---+-:-+---+---+---+
| H   #   #   !   #   #   #   =   #   #   #   !   #   #   # |
+                                                           +
| H   #   #   !   #   #   #   =   #   #   #   !   #   #   # |
+-G-+---+---+-:-+---+   o   o   o   o   +---+-:-+---+---+---+
|       |           n                   n           |     * |
+   +   +   +---+   +---+   +-^-+   +---+   +---+   +   +   +
|   |     ~ |     3 |       |   |       :       |       |   |
+   +---+   +   +---+   +---+   +---+   +---+   +-u-+---+   +
|       :       |       | T       T |     %   %     |       |
+---+   +---+   +   +---+   o   o   +---+   +   +   +   +---+
| *     |       n       G     *     G       |   |           |
+   +-:-+   +---+---+   +   o   o   +   +---+   +---+-^-+   +
|   |     ~   ~     |   :           |       |     1     |   |
+   +   +---+---+   +   +---+-n-+---+---+   +---+   +   +   +
|       u       ^       |           |     ~   ~ :   |       |
+   +---+   +   +---+   +   +-:-+   +   +---+   +   +---+   +
|     5     |       |                       |       G       |
+   +---+-:-+---+   +---+   o   o   +---+   +---+   +-:-+   +
|                   n     T   S   T n                       |
+---+---+---+---+---+---+---+---+---+---+---+---+---+---+---+
`;
