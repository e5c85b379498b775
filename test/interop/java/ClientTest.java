import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ca.uhn.fhir.context.FhirContext;
import ca.uhn.fhir.parser.StrictErrorHandler;
import ca.uhn.fhir.rest.client.api.IGenericClient;
import ca.uhn.fhir.rest.client.interceptor.BearerTokenAuthInterceptor;
import ca.uhn.fhir.rest.server.exceptions.InvalidRequestException;
import ca.uhn.fhir.rest.server.exceptions.PreconditionFailedException;
import ca.uhn.fhir.util.BundleUtil;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hl7.fhir.r4.model.AllergyIntolerance;
import org.hl7.fhir.r4.model.Bundle;
import org.hl7.fhir.r4.model.CodeableConcept;
import org.hl7.fhir.r4.model.IdType;
import org.hl7.fhir.r4.model.Observation;
import org.hl7.fhir.r4.model.OperationOutcome;
import org.hl7.fhir.r4.model.Parameters;
import org.hl7.fhir.r4.model.Patient;
import org.hl7.fhir.r4.model.Quantity;
import org.hl7.fhir.r4.model.Reference;
import org.hl7.fhir.r4.model.Resource;
import org.hl7.fhir.r4.model.Task;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** HAPI's client with its default settings, and a parser that forgives nothing. */
class ClientTest {
  private static final FhirContext CONTEXT = FhirContext.forR4().setParserErrorHandler(new StrictErrorHandler());
  private static IGenericClient client;

  @BeforeAll
  static void connect() {
    client = CONTEXT.newRestfulGenericClient(Site.FHIR);
    client.registerInterceptor(new BearerTokenAuthInterceptor(Site.CLINICIAN));
  }

  private static String add(Bundle transaction, Resource resource) {
    var urn = IdType.newRandomUuid().getValue();
    transaction.addEntry().setFullUrl(urn).setResource(resource).getRequest().setMethod(Bundle.HTTPVerb.POST).setUrl(resource.fhirType());
    return urn;
  }

  /** A new patient, and a weight for each of `kilograms`. */
  private static Bundle weighings(String family, List<String> kilograms) {
    var transaction = new Bundle().setType(Bundle.BundleType.TRANSACTION);
    var patient = new Patient();
    patient.addName().setFamily(family);
    var subject = add(transaction, patient);
    for (var weight : kilograms) {
      add(transaction, new Observation()
          .setStatus(Observation.ObservationStatus.FINAL)
          .setCode(new CodeableConcept().setText("Weight"))
          .setSubject(new Reference(subject))
          .setValue(new Quantity().setValue(new BigDecimal(weight)).setUnit("kg")));
    }
    return transaction;
  }

  private static List<IdType> post(Bundle transaction) {
    var reply = client.transaction().withBundle(transaction).execute();
    return reply.getEntry().stream().map(entry -> new IdType(entry.getResponse().getLocation())).toList();
  }

  @Test
  void findsASignedChartAndReadsItsPatient() {
    var found = client.search().forResource(AllergyIntolerance.class)
        .where(AllergyIntolerance.PATIENT.hasChainedProperty(Patient.GIVEN.matches().value("ilse")))
        .returnBundle(Bundle.class).execute();
    var allergies = BundleUtil.toListOfResourcesOfType(CONTEXT, found, AllergyIntolerance.class);
    assertFalse(allergies.isEmpty());
    var patient = client.read().resource(Patient.class).withId(allergies.get(0).getPatient().getReferenceElement()).execute();
    assertEquals("1989-04-12", patient.getBirthDateElement().getValueAsString());
  }

  @Test
  void postsATransactionWhoseReferencesResolveAndWhoseDecimalsLast() {
    var ids = post(weighings("Transacted", List.of("71.50")));
    var weight = client.read().resource(Observation.class).withId(ids.get(1)).execute();
    assertEquals("Patient/" + ids.get(0).getIdPart(), weight.getSubject().getReference());
    assertEquals("71.50", weight.getValueQuantity().getValueElement().getValueAsString());
  }

  @Test
  void aTransactionWithOneBadEntryWritesNothing() {
    var transaction = weighings("Undone", List.of("70"));
    ((Observation) transaction.getEntry().get(1).getResource()).setStatus(null);
    var refusal = assertThrows(InvalidRequestException.class, () -> post(transaction));
    assertTrue(((OperationOutcome) refusal.getOperationOutcome()).getIssueFirstRep().getDiagnostics().contains("status"));
    var found = client.search().forResource(Patient.class).where(Patient.FAMILY.matches().value("Undone")).returnBundle(Bundle.class).execute();
    assertFalse(found.hasEntry());
  }

  @Test
  void pagesThroughASortedSearch() {
    var weights = IntStream.range(60, 83).mapToObj(String::valueOf).toList();
    var patient = post(weighings("Paged", weights)).get(0).getIdPart();
    var page = client.search().forResource(Observation.class).where(Observation.PATIENT.hasId(patient))
        .sort().ascending(Observation.VALUE_QUANTITY).count(5).returnBundle(Bundle.class).execute();
    var pages = new ArrayList<>(List.of(page));
    while (page.getLink(Bundle.LINK_NEXT) != null) pages.add(page = client.loadPage().next(page).execute());
    assertEquals(5, pages.size());
    assertEquals(weights, pages.stream()
        .flatMap(one -> BundleUtil.toListOfResourcesOfType(CONTEXT, one, Observation.class).stream())
        .map(one -> one.getValueQuantity().getValue().toString()).toList());
  }

  @Test
  void updatesOnlyTheVersionThatItRead() {
    var id = client.create().resource(new Patient().setActive(true)).execute().getId();
    var patient = client.read().resource(Patient.class).withId(id).execute().setActive(false);
    assertEquals("2", client.update().resource(patient.copy()).execute().getId().getVersionIdPart());
    assertThrows(PreconditionFailedException.class, () -> client.update().resource(patient).execute());
  }

  @Test
  void startsAnIntake() {
    var patient = client.create().resource(new Patient().setActive(true)).execute().getId().toUnqualifiedVersionless();
    var reply = client.operation().onInstance(patient).named("$start-intake").withNoParameters(Parameters.class).execute();
    var task = client.read().resource(Task.class).withId(((Reference) reply.getParameterValue("task")).getReferenceElement()).execute();
    assertEquals(Task.TaskStatus.REQUESTED, task.getStatus());
  }
}
