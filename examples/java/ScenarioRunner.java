import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs exported scenarios against a Java engine, with no Python and no dependencies.
 *
 * <p>Put your engine into {@link #answer}, and run {@code java ScenarioRunner.java requests.jsonl}
 * with Java 17 or newer. {@code dicechess export} writes that file, and a published catalog offers
 * it. Under JUnit, make a {@code DynamicTest} of each line that asserts {@link #unmet} is empty.
 */
public final class ScenarioRunner {
    /** Stands for the answer to "apply" where the turn is illegal. */
    static final Object REFUSED = new Object();

    /**
     * Your engine's answer to a request, or null to skip it: a list of moves, a list of turns that
     * are lists of moves, a DFEN, a list of DFENs, a number, or a word. This one knows only a single
     * knight die.
     */
    static Object answer(Map<?, ?> request) {
        String[] fields = ((String) request.get("dfen")).split(" ");
        boolean isKnown = request.get("op").equals("moves") && !request.containsKey("variant");
        if (!isKnown || !fields[fields.length - 1].equalsIgnoreCase("n")) return null;
        String board = Pattern.compile("\\d").matcher(fields[0].replace("/", ""))
                .replaceAll(run -> ".".repeat(Integer.parseInt(run.group())));
        String own = fields[1].equals("w") ? "NPBRQK" : "npbrqk";
        var moves = new ArrayList<String>();
        for (int from = 0; from < 64; from++) {
            for (int to = 0; to < 64 && board.charAt(from) == own.charAt(0); to++) {
                boolean isJump = Math.abs((from % 8 - to % 8) * (from / 8 - to / 8)) == 2;
                if (isJump && own.indexOf(board.charAt(to)) < 0) moves.add(name(from) + name(to));
            }
        }
        return moves;
    }

    private static String name(int index) {
        return "" + (char) ('a' + index % 8) + (8 - index / 8);
    }

    /** The keys of the request's "expect" that the answer does not satisfy. */
    static List<?> unmet(Map<?, ?> request, Object answer) {
        var expect = (Map<?, ?>) request.get("expect");
        var unmet = new ArrayList<Object>(expect.keySet());
        unmet.removeIf(key -> holds((String) key, request, answer));
        if (request.get("patterns") instanceof List<?> patterns && !answer.equals("king-capture")) {
            List<String> given = spelt(answer instanceof List ? answer : List.of(answer));
            for (Object pattern : patterns) {
                if (given.stream().noneMatch(dfen -> dfen.matches((String) pattern))) unmet.add(pattern);
            }
        }
        return unmet;
    }

    private static boolean holds(String key, Map<?, ?> request, Object answer) {
        var expect = (Map<?, ?>) request.get("expect");
        if (answer.equals("king-capture")) return Boolean.TRUE.equals(expect.get("kingCapture"));
        Object value = expect.get(key);
        return switch (key) {
            case "moves" -> spelt(answer).equals(spelt(value));
            case "turns" -> withPass(answer).equals(withPass(value));
            case "includes" -> new HashSet<>(withPass(answer)).containsAll(spelt(value));
            case "excludes" -> Collections.disjoint(new HashSet<>(withPass(answer)), spelt(value));
            case "count", "perft", "captureRolls" -> value.equals(count(answer));
            case "legal" -> value.equals(answer != REFUSED);
            case "dfen", "orDfen" ->
                    answer.equals(expect.get("dfen")) || answer.equals(expect.get("orDfen"));
            case "boards" -> boards(answer).equals(spelt(value))
                    || spelt(value).isEmpty() // a pass
                            && boards(answer).equals(boards(List.of(request.get("dfen"))));
            case "reaches" -> spelt(answer).containsAll(spelt(value));
            case "kingCapture" -> true;
            case "outcome" -> value.equals(answer);
            default -> throw new IllegalArgumentException("unknown expectation: " + key);
        };
    }

    /** Moves, or turns with spaces between their moves, in order. */
    private static List<String> spelt(Object list) {
        return ((List<?>) list).stream()
                .map(entry -> entry instanceof List<?> turn
                        ? String.join(" ", turn.stream().map(Objects::toString).toList())
                        : entry.toString())
                .sorted()
                .toList();
    }

    private static List<String> boards(Object dfens) {
        return spelt(dfens).stream().map(dfen -> dfen.split(" ")[0]).distinct().sorted().toList();
    }

    private static List<String> withPass(Object turns) {
        return ((List<?>) turns).isEmpty() ? List.of("") : spelt(turns);
    }

    private static long count(Object answer) {
        if (answer instanceof Number number) return number.longValue();
        return withPass(answer).equals(List.of("")) ? 0 : ((List<?>) answer).size();
    }

    public static void main(String[] arguments) throws IOException {
        var file = Path.of(arguments.length > 0 ? arguments[0] : "requests.jsonl");
        int passed = 0, failed = 0, skipped = 0;
        for (String line : Files.readAllLines(file)) {
            if (line.isBlank()) continue;
            var request = (Map<?, ?>) read(TOKEN.matcher(line));
            if (!request.get("version").equals(1L)) throw new IOException("not version 1: " + line);
            Object answer = answer(request);
            if (answer == null) {
                skipped++;
            } else if (unmet(request, answer).isEmpty()) {
                passed++;
            } else {
                failed++;
                System.out.printf("FAILED %s%n  %s%n  expected %s%n  got %s%n",
                        ((Map<?, ?>) request.get("scenario")).get("title"),
                        request.get("dfen"), request.get("expect"), answer);
            }
        }
        System.out.printf("%d passed, %d failed, %d skipped%n", passed, failed, skipped);
        System.exit(failed > 0 || passed == 0 ? 1 : 0);
    }

    private static final Pattern TOKEN =
            Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"|[\\[\\]{}]|\\w+");
    private static final Object END = new Object();

    /** Just enough JSON for this file: escapes in titles stay. A real project has a library. */
    private static Object read(Matcher tokens) throws IOException {
        if (!tokens.find()) throw new IOException("a line is cut short");
        String token = tokens.group();
        if (token.equals("{")) {
            var object = new LinkedHashMap<Object, Object>();
            for (Object key = read(tokens); key != END; key = read(tokens)) {
                object.put(key, read(tokens));
            }
            return object;
        }
        if (token.equals("[")) {
            var array = new ArrayList<Object>();
            for (Object item = read(tokens); item != END; item = read(tokens)) array.add(item);
            return array;
        }
        return switch (token) {
            case "}", "]" -> END;
            case "true", "false" -> Boolean.valueOf(token);
            default -> token.startsWith("\"") ? tokens.group(1) : Long.valueOf(token);
        };
    }
}
