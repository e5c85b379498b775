export const STYLESHEET = /* css */ `
:root {
  --ink: #1c2826; --muted: #55635f; --accent: #0f6b5c; --accent-dark: #0a5246; --tint: #eaf3f0;
  --line: #dde3df; --edge: #7f8c88; --radius: 12px;
}
* { box-sizing: border-box; }
body {
  margin: 0; padding: clamp(1.25rem, 9vh, 5rem) 1rem 2rem; background: #f6f7f5; color: var(--ink);
  font: 1rem/1.5 system-ui, -apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif;
  overflow-wrap: anywhere;
}
header, main { max-width: 28rem; margin-inline: auto; }
header { display: flex; align-items: center; gap: .55rem; margin-bottom: 1rem; font-size: 1.125rem; font-weight: 650; }
header::before {
  content: ''; width: 1.05rem; height: 1.35rem; border: 3px solid var(--accent); border-bottom: 0;
  border-radius: .7rem .7rem 0 0;
}
main {
  padding: clamp(1.25rem, 5vw, 2rem); background: #fff; border: 1px solid var(--line);
  border-radius: var(--radius); box-shadow: 0 1px 3px rgb(28 40 38 / 6%);
}
main > :last-child { margin-bottom: 0; }
h1 { margin: 0 0 .5rem; font-size: 1.4rem; line-height: 1.25; }
p { margin: 0 0 1rem; }
a { color: var(--accent); }
small, .quiet { color: var(--muted); }
small { display: block; font-size: .875rem; font-weight: 400; }
form + p, form + form, ul + p { margin-top: 1rem; }
label, legend { display: block; margin: 1rem 0 .3rem; padding: 0; font-weight: 600; }
input:not([type='checkbox']) {
  width: 100%; min-height: 2.75rem; padding: .5rem .75rem; border: 1px solid var(--edge); border-radius: 8px;
  color: inherit; font: inherit;
}
input[readonly] { border-color: var(--line); background: #f6f7f5; }
button, .button {
  display: block; width: 100%; min-height: 2.75rem; margin-top: 1.25rem; padding: .55rem 1rem;
  border: 1px solid var(--accent); border-radius: 8px; background: var(--accent); color: #fff;
  font: inherit; font-weight: 600; text-align: center; text-decoration: none; cursor: pointer;
}
button:hover, .button:hover { background: var(--accent-dark); }
.secondary { margin-top: .6rem; border-color: var(--edge); background: #fff; color: var(--ink); }
.secondary:hover { background: var(--tint); }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.problem, .subject { margin-top: 1rem; padding: .7rem .9rem; border-radius: 8px; background: var(--tint); }
.problem { border-left: 4px solid #a4262c; background: #fcf0ef; color: #7d1d22; }
.divider { margin: 1.25rem 0 0; color: var(--muted); font-size: .875rem; text-align: center; }
fieldset { min-width: 0; margin: 0 0 1rem; padding: 0; border: 0; }
ul { margin: 0; padding: 0; list-style: none; }
.permission { display: flex; gap: .7rem; margin: 0; padding: .6rem 0; border-bottom: 1px solid var(--line); font-weight: 400; }
.permission input { flex: none; width: 1.25rem; height: 1.25rem; margin: .15rem 0 0; accent-color: var(--accent); }
.patients .secondary { border-color: var(--line); text-align: left; }
.patients .secondary:hover { border-color: var(--accent); }
.search { display: flex; gap: .5rem; margin-top: .4rem; }
.search button { flex: none; width: auto; margin: 0; }
`;
