import { button, dialog, expectAccessible, PHONE, region } from './support/chromium.js';
import { useClinic } from './support/clinic.js';

const clinic = useClinic();

test('an administrator adds a user, who signs in with the link and is signed out when disabled', async () => {
  const page = await clinic.signIn('administrator');
  await button(page, 'Add a user').click();
  await page.getByLabel('Full name').fill('Pia Lind');
  await page.getByLabel('Username').fill('administrator');
  await page.getByLabel('Role').selectOption('Nurse');
  await button(page, 'Add user').click();
  expect(await dialog(page).getByRole('alert').innerText()).toContain('Another user has that username');
  await expectAccessible(page, 'admin-add-user');
  await page.getByLabel('Username').fill('pia+ward@clinic');
  await button(page, 'Add user').click();
  await button(page, 'Make a link').click();
  const link = await page.getByRole('textbox', { name: 'Sign-in link' }).inputValue();
  await expectAccessible(page, 'admin-link');
  await button(page, 'Done').click();

  const nurse = await clinic.openPage();
  await nurse.goto(link);
  await button(nurse, 'Sign in').click();
  await nurse.getByRole('heading', { name: 'Worklist' }).waitFor();
  expect(await nurse.getByRole('navigation').innerText()).not.toContain('Admin');

  await button(page, 'Edit Pia Lind').click();
  await page.getByLabel('Disabled').check();
  await button(page, 'Save').click();
  await region(page, 'Users').getByRole('heading', { name: 'Pia Lind Disabled' }).waitFor();
  await nurse.getByLabel('Password').waitFor();
});

test('a backend client gets a secret that works until it is replaced', async () => {
  const tokenStatus = async (secret) => {
    const grant = { grant_type: 'client_credentials', scope: 'system/Patient.rs' };
    return (await clinic.site.anonymous().post('/auth/token').auth('warehouse', secret).type('form').send(grant))
      .status;
  };
  const page = await clinic.signIn('administrator');
  const secretShown = () => page.getByRole('textbox', { name: 'Client secret' }).inputValue();
  await button(page, 'Add a client').click();
  await page.getByLabel('Name').fill('Data warehouse');
  await page.getByLabel('Authentication').selectOption('Client secret');
  await page.getByLabel('Client ID').fill('warehouse');
  await page.getByLabel('Scopes').fill('system/Patient.rs');
  await expectAccessible(page, 'admin-add-client');
  await button(page, 'Add client').click();
  const first = await secretShown();
  expect(await tokenStatus(first)).toBe(200);
  await button(page, 'Done').click();

  await button(page, 'New secret for Data warehouse').click();
  await button(page, 'Replace secret').click();
  const second = await secretShown();
  expect([await tokenStatus(first), await tokenStatus(second)]).toEqual([401, 200]);
  await expectAccessible(page, 'admin-secret');
  await button(page, 'Done').click();

  await button(page, 'Edit Data warehouse').click();
  await page.getByLabel('Name').fill('Research warehouse');
  await button(page, 'Save').click();
  await region(page, 'Clients').getByText('Research warehouse').waitFor();
  await expectAccessible(page, 'admin');

  const phone = await clinic.signIn('administrator', PHONE);
  await phone.getByText('Research warehouse').waitFor();
  await expectAccessible(phone, 'admin-phone');
});
