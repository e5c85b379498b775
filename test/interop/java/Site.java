import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The server under test, read as plain JSON: HAPI's parser would quietly mend some of what the validator must see. */
final class Site {
  static final String FHIR = setting("ANTEROOM_BASE_URL") + "/fhir";
  static final String CLINICIAN = setting("CLINICIAN_TOKEN");
  static final String ADMINISTRATOR = setting("ADMINISTRATOR_TOKEN");
  static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  private static final HttpClient HTTP = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private static String setting(String name) {
    return Objects.requireNonNull(System.getenv(name), name + " is not set. Run: bash test/interop/run");
  }

  /** The body of the reply, whatever its status. */
  static JsonNode send(String method, String path, String body, String token) throws IOException, InterruptedException {
    var request = HttpRequest.newBuilder(URI.create(path.startsWith(FHIR) ? path : FHIR + "/" + path))
        .header("Authorization", "Bearer " + token)
        .header("Content-Type", "application/fhir+json")
        .method(method, body == null ? HttpRequest.BodyPublishers.noBody() : HttpRequest.BodyPublishers.ofString(body));
    return JSON.readTree(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString()).body());
  }

  static JsonNode get(String path) throws IOException, InterruptedException {
    return send("GET", path, null, CLINICIAN);
  }

  /** The resources on every page of a search or a history. */
  static List<JsonNode> all(String path, String token) throws IOException, InterruptedException {
    var resources = new ArrayList<JsonNode>();
    for (String next = path; next != null; ) {
      var page = send("GET", next, null, token);
      if (!page.path("resourceType").asText().equals("Bundle")) throw new IOException(next + " answered " + page);
      for (var entry : page.path("entry")) if (entry.has("resource")) resources.add(entry.get("resource"));
      next = null;
      for (var link : page.path("link")) if (link.get("relation").asText().equals("next")) next = link.get("url").asText();
    }
    return resources;
  }

  /** What the operations answered while the visits were played. */
  static JsonNode operationReplies() throws IOException {
    return JSON.readTree(Path.of(setting("REPLIES_FILE")).toFile());
  }
}
