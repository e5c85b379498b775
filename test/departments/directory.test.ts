import {
  readDirectory,
  SHIPPED_DIRECTORIES,
  shippedDirectory,
  specialtiesNamed,
} from '../../src/agents/triage/directory/index.js';
import { directoryOf } from './hospital.js';

const CLEAN = 'primary,secondary\nMedicine,Cardiology\nMedicine,Neurology\nSurgery,Urology\n';

describe("a department's name", () => {
  test.each([
    ['Haematology & Oncology', null, 'hematology oncology'],
    ['hematology-oncology', null, 'hematology oncology'],
    ['Ear, nose and throat', null, 'ent'],
    ["Women's health", null, 'gynecology obstetrics'],
    ['Paediatric Haematology and Oncology', null, 'pediatric-hematology pediatric-oncology'],
    ['Obstetrics and Paediatrics', null, 'obstetrics pediatrics'],
    ['General and vascular surgery', null, 'general-surgery vascular-surgery'],
    ['Trauma & Orthopaedics', null, 'orthopedic-trauma orthopedics'],
    ['Surgery', 'Cardiac', 'cardiac-surgery'],
    ['Surgery', 'Gastroenterology', 'gastroenterology'],
    ['Surgery', 'General', 'general-surgery'],
    ['Cardiology', 'Clinic 2', 'cardiology'],
    ['Medicine', 'Nuclear medicine', ''],
    ['Medicine', 'Aviation medicine', ''],
    ['Maple Suite', null, ''],
    ['外科', '心胸血管外科', 'vascular-surgery cardiac-surgery thoracic-surgery'],
    ['儿科', '呼吸', 'pediatric-pulmonology'],
    ['儿科', '小儿外科', 'pediatric-surgery'],
    ['外科', '神经', 'neurosurgery'],
    ['内科', '神经内科', 'neurology'],
    ['妇产科', null, 'gynecology obstetrics'],
    ['医技科室', '放射科', ''],
  ])('%s / %s stands for "%s"', (primary, secondary, specialties) => {
    expect(specialtiesNamed(primary, secondary).join(' ')).toBe(specialties);
  });

  test.each(SHIPPED_DIRECTORIES)('is placed throughout $id', ({ id }) => {
    expect(shippedDirectory(id).filter(({ specialties }) => specialties.length === 0)).toEqual([]);
  });
});

describe('a directory as spreadsheets save it', () => {
  test.each([
    ['semicolons', CLEAN.replaceAll(',', ';')],
    ['tabs and CRLF', CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r\n')],
    ['a sep= line', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
    ['a title and blank rows', `Departments,\nRiverside Hospital,\n,\n${CLEAN}\n,\n`],
    ['merged primary cells', CLEAN.replace('Medicine,Neurology', ',Neurology')],
    ['other headings', CLEAN.replace('primary,secondary', 'DIVISION,Department Name')],
    ['Chinese headings', CLEAN.replace('primary,secondary', '一级科室,二级科室')],
    ['no header', CLEAN.replace('primary,secondary\n', '')],
    ['a title and no header', CLEAN.replace('primary,secondary', "Riverside Children's Hospital,")],
    ['a repeated row', `${CLEAN}Surgery,Urology\n`],
    ['other columns', 'No.,Secondary,Primary\n1,Cardiology,Medicine\n2,Neurology,Medicine\n3,Urology,Surgery'],
  ])('reads the same with %s', (_, csv) => {
    expect(directoryOf(csv)).toEqual(directoryOf(CLEAN));
  });

  test.each([
    ['UTF-8 with a mark', Buffer.from('\ufeff内科\n外科\n儿科\n')],
    ['UTF-16', Buffer.from('\ufeff内科\n外科\n儿科\n', 'utf16le')],
    ["Chinese Excel's GBK", Buffer.from('c4dabfc60acde2bfc60ab6f9bfc60a', 'hex')],
  ])('reads %s', (_, bytes) => {
    expect(readDirectory(bytes, 'a.csv').map(({ primary }) => primary)).toEqual(['内科', '外科', '儿科']);
  });

  test.each([
    ['', 'departments.csv is empty.'],
    ['primary,secondary\n', 'has a header, but no departments'],
    ['fruit,price\napple,3', 'has no column of department names'],
    ['primary,secondary\n,Cardiology', 'line 2 has no primary department'],
    ['primary\nENT\n"Eye', 'a quotation mark after line 2 is never closed'],
    ['PK\x03\x04', 'is a workbook'],
    [`primary\n${'ENT\n'.repeat(2001)}`, 'more than 2000 rows'],
  ])('names the cause of a refusal (%#)', (csv, cause) => {
    expect(() => directoryOf(csv)).toThrow(cause);
  });
});
