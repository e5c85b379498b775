// A vendor's FHIR API: reads, searches by patient in pages of two, and creates that are never conditional.
import express, { Router } from 'express';

const PAGE = 2;

export const outcome = (severity, code, text) => ({
  resourceType: 'OperationOutcome',
  issue: [{ severity, code: 'processing', details: { coding: [{ code }], text } }],
});

const patientOf = (resource) =>
  resource.resourceType === 'Patient' ? resource.id : (resource.subject ?? resource.patient)?.reference.split('/')[1];
const ID_PATTERN = /^[\w.-]+$/;

export function fhirRoutes(ehr, vendor) {
  const send = (response, status, body) =>
    void response.status(status).type('application/fhir+json').send(JSON.stringify(body));

  function authorize(request, response, next) {
    const grant = ehr.grants.get(request.get('authorization')?.replace('Bearer ', ''));
    if (!grant || grant.expiresAt <= ehr.now()) return void response.status(401).end();
    if (!request.accepts('application/fhir+json')) return void response.status(406).end();
    const wanted = `/${request.params.type}.${request.method === 'GET' ? 'read' : 'write'}`;
    if (!grant.scope.split(' ').some((scope) => scope.endsWith(wanted))) return void response.status(403).end();
    response.locals.grant = grant;
    const fault = ehr.takeFault(`${request.method} ${request.params.type}`);
    return fault ? fault({ request, response, carryOn: next }) : next();
  }

  function read({ params: { type, id } }, response) {
    const resource = ehr.resources.find((one) => one.resourceType === type && one.id === id);
    if (!resource) return send(response, 404, outcome('error', '4102', 'Not found.'));
    send(response, 200, resource);
  }

  function search({ params: { type }, query }, response) {
    const fault = query.patient ? vendor.searchFault?.(type, query) : 'patient is required.';
    if (fault) return send(response, 400, outcome('fatal', '4111', fault));
    if (query.patient !== response.locals.grant.patient) return void response.status(403).end();
    const matches = ehr.chart(query.patient, type).filter((resource) => !ehr.hidden.has(resource));
    const from = Number(query.from ?? 0);
    const notices = [...(response.locals.notices ?? []), ...(vendor.noticesFor?.(matches) ?? [])];
    const next = `${ehr.iss}/${type}?${new URLSearchParams({ ...query, from: String(from + PAGE) }).toString()}`;
    send(response, 200, {
      resourceType: 'Bundle',
      type: 'searchset',
      link: from + PAGE < matches.length ? [{ relation: 'next', url: response.locals.next ?? next }] : [],
      entry: [
        ...matches.slice(from, from + PAGE).map((resource) => ({ resource, search: { mode: 'match' } })),
        ...notices.map((resource) => ({ resource, search: { mode: 'outcome' } })),
      ],
    });
  }

  /** As both vendors do, it keeps no identifier of the app's, and serves a note's text as a Binary. */
  function file({ identifier: _dropped, ...resource }) {
    const stored = ehr.add(resource);
    if (resource.resourceType !== 'DocumentReference') return stored;
    const { contentType, data } = resource.content[0].attachment;
    const binary = ehr.add({ resourceType: 'Binary', contentType, data });
    return Object.assign(stored, {
      date: new Date().toISOString(),
      content: [{ attachment: { contentType, url: `Binary/${binary.id}` } }],
    });
  }

  function create({ params: { type }, body, socket }, response) {
    const { grant, dropsAnswer } = response.locals;
    const rules = vendor.creates[type];
    if (!rules) return send(response, 405, outcome('fatal', '4100', `${type} cannot be created.`));
    if (patientOf(body) !== grant.patient) return void response.status(403).end();
    const references = [...JSON.stringify(body).matchAll(/"reference":"(\w+)\/([^"]*)"/g)];
    const broken = Object.entries({
      ...rules(body, { ehr, grant }),
      'Every reference must be known here.': references.every(
        ([, to, id]) => ID_PATTERN.test(id) && ehr.resources.some((one) => one.resourceType === to && one.id === id),
      ),
    }).find(([, holds]) => !holds);
    if (broken) return send(response, 422, outcome('fatal', '59108', broken[0]));
    const stored = file(body);
    if (vendor.awaitsReconciliation?.includes(type)) ehr.hidden.add(stored);
    if (dropsAnswer) return void socket.destroy();
    response.status(201).set('Location', vendor.locationOf(ehr, stored)).end();
  }

  return Router()
    .get('/:type/:id', authorize, read)
    .get('/:type', authorize, search)
    .post('/:type', express.json({ type: 'application/fhir+json' }), authorize, create);
}

export { patientOf };
