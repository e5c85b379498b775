import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class ValidatorTest {
  private static final List<String> DEFINITION_TYPES = List.of(
      "CodeSystem", "ValueSet", "ConceptMap", "NamingSystem", "StructureDefinition", "OperationDefinition",
      "Questionnaire", "ImplementationGuide");

  private static List<JsonNode> definitions;
  /** Every version of every other resource, so what was signed as well as what retraction made of it. */
  private static List<JsonNode> emitted;
  private static Judge judge;

  @BeforeAll
  static void readTheServer() throws Exception {
    var versions = Site.all("_history?_count=1000", Site.CLINICIAN);
    definitions = versions.stream().filter(one -> DEFINITION_TYPES.contains(typeOf(one))).toList();
    emitted = versions.stream().filter(one -> !DEFINITION_TYPES.contains(typeOf(one))).toList();
    judge = new Judge(definitions);
  }

  @AfterAll
  static void listWarnings() {
    judge.warnings.forEach((kind, count) -> System.out.println("Warned " + count + " times: " + kind));
  }

  private static String typeOf(JsonNode resource) {
    return resource.path("resourceType").asText();
  }

  private static String profileOf(JsonNode resource) {
    return resource.at("/meta/profile/0").asText();
  }

  /** Each element that a resource has, with its value where that is a code or a url. */
  private static Set<String> features(JsonNode node, String path, Set<String> found) {
    if (node.isArray()) node.forEach(item -> features(item, path, found));
    else if (node.isObject()) node.properties().forEach(one -> features(one.getValue(), path + "." + one.getKey(), found));
    else found.add(path.matches(".*(code|Code|system|url|status|linkId|action|outcome)") ? path + "=" + node : path);
    return found;
  }

  /** Leaves out a resource that shows nothing new, such as the hundredth message. */
  private static List<JsonNode> distinct(List<JsonNode> resources) {
    var seen = new HashSet<String>();
    return resources.stream().filter(one -> seen.addAll(features(one, typeOf(one) + profileOf(one), new HashSet<>()))).toList();
  }

  private static void assertValid(List<JsonNode> resources) {
    assertFalse(resources.isEmpty(), "There was nothing to validate");
    var errors = resources.stream().flatMap(resource -> judge.errorsIn(resource).stream()).toList();
    System.out.println("Validated " + resources.size() + ": " + new TreeSet<>(resources.stream().map(ValidatorTest::typeOf).toList()));
    assertTrue(errors.isEmpty(), () -> errors.size() + " errors:\n" + String.join("\n", errors));
  }

  @ParameterizedTest
  @FieldSource("DEFINITION_TYPES")
  void theDefinitionsAreValid(String type) {
    assertValid(definitions.stream().filter(one -> typeOf(one).equals(type)).toList());
  }

  @Test
  void theCapabilityStatementsAreValid() throws Exception {
    var statements = List.of(Site.get("metadata"), Site.get("metadata?mode=terminology"));
    assertEquals(List.of("CapabilityStatement", "TerminologyCapabilities"), statements.stream().map(ValidatorTest::typeOf).toList());
    assertValid(statements);
  }

  @Test
  void allThatTheVisitsWroteIsValid() {
    assertTrue(emitted.stream().anyMatch(one -> one.at("/meta/security").toString().contains("AIAST")), "No model read a fact");
    assertValid(distinct(emitted));
  }

  @Test
  void theAuditTrailIsValid() throws Exception {
    Site.send("GET", "Patient", null, "not-a-token");
    Site.get("Patient/nobody");
    Site.get("Patient?family=Example");
    assertValid(distinct(Site.all("AuditEvent?_count=1000", Site.ADMINISTRATOR)));
  }

  @Test
  void theRepliesOfOperationsAreValid() throws Exception {
    var replies = new ArrayList<JsonNode>();
    Site.operationReplies().forEach(replies::add);
    assertValid(distinct(replies));
  }

  @Test
  void bundlesAndOutcomesAreValid() throws Exception {
    var batch = """
        {"resourceType": "Bundle", "type": "batch", "entry": [
          {"request": {"method": "GET", "url": "Patient/nobody"}},
          {"request": {"method": "POST", "url": "Patient"}, "resource": {"resourceType": "Patient", "active": true}}]}""";
    assertValid(List.of(
        Site.get("Condition?_count=2&_total=accurate&_include=Condition:subject"),
        Site.get("Condition/_history?_count=2"),
        Site.send("POST", Site.FHIR, batch, Site.CLINICIAN),
        Site.get("Patient/nobody"),
        Site.get("Patient?shoe-size=9"),
        Site.send("GET", "Patient", null, "not-a-token"),
        Site.send("POST", "Patient", "{\"resourceType\": \"Patient\", \"gender\": \"f\"}", Site.CLINICIAN),
        Site.send("POST", "Patient/$validate", "{\"resourceType\": \"Patient\"}", Site.CLINICIAN)));
  }

  /** Each row changes one value of a real resource, or removes it. Only the first breaks R4 itself. */
  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      reported-symptom     | ''                            | status  | banana           | banana
      reported-symptom     | ''                            | subject |                  | Observation.subject
      reported-symptom     | /valueCodeableConcept/coding/0| code    | 7771000          | symptom-presence
      reported-symptom     | /category/0/coding/0          | code    | exam             | category:survey
      reported-allergy     | /extension/0/extension/0      | url     | oracle           | engine
      reported-allergy     | ''                            | asserter |                 | AllergyIntolerance.asserter
      intake-task          | /businessStatus/coding/0      | code    | dozing           | dozing
      intake-task          | ''                            | intent  | plan             | order
      intake-message       | /extension/0                  | url     | https://fhir.anteroom.invalid/StructureDefinition/asked | asked
      intake-note          | ''                            | authenticator |            | intake-note-1
      """)
  void bothValidatorsRejectABrokenResource(String profile, String at, String key, String value, String named) throws Exception {
    // History lists the newest first, and the oldest has not been retracted.
    ObjectNode broken = emitted.stream().filter(one -> profileOf(one).endsWith("/" + profile)).reduce((newer, older) -> older).orElseThrow().deepCopy();
    assertEquals(List.of(), judge.errorsIn(broken));
    var holder = (ObjectNode) broken.at(at);
    if (value == null) holder.remove(key);
    else holder.put(key, value);

    var errors = judge.errorsIn(broken);
    assertTrue(errors.stream().anyMatch(error -> error.contains(named)), () -> "HAPI said: " + errors);
    var outcome = Site.send("POST", typeOf(broken) + "/$validate", broken.toString(), Site.CLINICIAN);
    assertEquals("error", outcome.at("/issue/0/severity").asText(), outcome::toString);
    assertEquals("invalid", outcome.at("/issue/0/code").asText(), outcome::toString);
  }
}
