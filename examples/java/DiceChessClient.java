import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The rules of Dice Chess for a Java program, through one {@code dicechess engine} process.
 *
 * <p>Run {@code java DiceChessClient.java} with Java 17 or newer for a short tour. Any arguments
 * are the command to start instead.
 */
public final class DiceChessClient implements AutoCloseable {
    public record Position(String dfen, String activeColor, List<Integer> dice) {}

    /** A whole turn, and the position that it leads to. A pass has no moves. */
    public record Turn(List<String> moves, String dfen) {}

    /** The engine refused a request. It is still there for the next one. */
    public static final class RefusedException extends IOException {
        RefusedException(String reason) {
            super(reason);
        }
    }

    private final Process process;
    private final Writer requests;
    private final BufferedReader replies;
    private long lastId;

    public DiceChessClient(List<String> command) throws IOException {
        process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
        requests = process.outputWriter(StandardCharsets.UTF_8);
        replies = process.inputReader(StandardCharsets.UTF_8);
    }

    public Position parse(String dfen) throws IOException {
        var reply = ask("parse", dfen, Map.of());
        var dice = ((List<?>) reply.get("dice")).stream().map(die -> ((Long) die).intValue());
        return new Position(
                (String) reply.get("dfen"), (String) reply.get("activeColor"), dice.toList());
    }

    public List<String> moves(String dfen) throws IOException {
        return strings(ask("moves", dfen, Map.of()).get("moves"));
    }

    public List<Turn> turns(String dfen) throws IOException {
        var results = (List<?>) ask("results", dfen, Map.of()).get("results");
        return results.stream().map(result -> turn((Map<?, ?>) result)).toList();
    }

    public String apply(String dfen, List<String> turn) throws IOException {
        return (String) ask("apply", dfen, Map.of("turn", turn)).get("dfen");
    }

    public Turn best(String dfen, String bot, long seed) throws IOException {
        return turn(ask("best", dfen, Map.of("bot", bot, "seed", seed)));
    }

    /** Closing the engine's input ends it. */
    @Override
    public void close() throws IOException {
        requests.close();
        process.onExit().join();
        replies.close();
    }

    private synchronized Map<?, ?> ask(String op, String dfen, Map<String, ?> more)
            throws IOException {
        var request = new LinkedHashMap<String, Object>(more);
        request.putAll(Map.of("id", ++lastId, "op", op, "dfen", dfen));
        requests.write(Json.write(request) + "\n");
        requests.flush();
        String line = replies.readLine();
        if (line == null) throw new IOException("the engine has ended");
        var reply = (Map<?, ?>) new Json(line).read();
        if (reply.get("error") instanceof String reason) throw new RefusedException(reason);
        if (reply.containsKey("unsupported")) throw new RefusedException(op + " is unsupported");
        if (!request.get("id").equals(reply.get("id"))) throw new IOException("wrong id: " + line);
        return reply;
    }

    private static Turn turn(Map<?, ?> reply) {
        return new Turn(strings(reply.get("turn")), (String) reply.get("dfen"));
    }

    private static List<String> strings(Object list) {
        return ((List<?>) list).stream().map(String.class::cast).toList();
    }

    public static void main(String[] arguments) throws IOException {
        var command = arguments.length > 0 ? List.of(arguments) : List.of("dicechess", "engine");
        try (var engine = new DiceChessClient(command)) {
            var position = engine.parse("7k/1P6/8/8/8/8/8/K7 w - - 0 1 np");
            System.out.println(position);
            System.out.println("moves: " + engine.moves(position.dfen()));
            engine.turns(position.dfen()).forEach(System.out::println);
            try {
                engine.apply(position.dfen(), List.of("b7b8q"));
            } catch (RefusedException refusal) {
                System.out.println("refused: " + refusal.getMessage());
            }
            System.out.println("after: " + engine.apply(position.dfen(), List.of("b7b8n", "b8d7")));
            System.out.println("best: " + engine.best("7k/8/8/8/8/8/8/K6R w - - 0 1 R", "greedy", 1));
        }
    }

    /** Just enough JSON for the engine's replies. In a real project, use your JSON library. */
    private static final class Json {
        private static final Pattern TOKEN =
                Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\[\\]{}]|[\\w-]+");
        private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))");
        private static final Object END = new Object();

        private final Matcher tokens;

        Json(String text) {
            tokens = TOKEN.matcher(text);
        }

        Object read() throws IOException {
            if (!tokens.find()) throw new IOException("the reply is cut short");
            String token = tokens.group();
            return switch (token) {
                case "{" -> readObject();
                case "[" -> readArray();
                case "}", "]" -> END;
                case "null" -> null;
                case "true", "false" -> Boolean.valueOf(token);
                default -> token.startsWith("\"") ? unquote(token) : Long.valueOf(token);
            };
        }

        private Map<Object, Object> readObject() throws IOException {
            var object = new LinkedHashMap<Object, Object>();
            for (Object key = read(); key != END; key = read()) object.put(key, read());
            return object;
        }

        private List<Object> readArray() throws IOException {
            var array = new ArrayList<Object>();
            for (Object value = read(); value != END; value = read()) array.add(value);
            return array;
        }

        private static String unquote(String token) {
            return ESCAPE.matcher(token.substring(1, token.length() - 1)).replaceAll(escape -> {
                char letter = escape.group(1) != null
                        ? (char) Integer.parseInt(escape.group(1), 16)
                        : "\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(escape.group(2)));
                return Matcher.quoteReplacement(String.valueOf(letter));
            });
        }

        static String write(Object value) {
            if (value instanceof Map<?, ?> object) {
                return object.entrySet().stream()
                        .map(field -> write(field.getKey()) + ":" + write(field.getValue()))
                        .collect(Collectors.joining(",", "{", "}"));
            }
            if (value instanceof List<?> array) {
                return array.stream().map(Json::write).collect(Collectors.joining(",", "[", "]"));
            }
            if (value instanceof String text) {
                return text.chars().mapToObj(Json::escape).collect(Collectors.joining("", "\"", "\""));
            }
            return value.toString();
        }

        private static String escape(int letter) {
            boolean plain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            return plain ? Character.toString(letter) : String.format("\\u%04x", letter);
        }
    }
}
