import { Html } from './html.js';

export const STYLE = new Html(`<style>
body { margin: 0 auto; max-width: 64rem; padding: 1.5rem 1rem 4rem; font: 15px/1.5 system-ui, sans-serif; color: #17232e; background: #fff; }
h1 { margin: 0; font-size: 1.7rem; overflow-wrap: anywhere; }
h2 { margin: 3rem 0 .25rem; padding-top: 1rem; border-top: 2px solid #17232e; font-size: 1.3rem; }
h3 { margin: 2rem 0 .25rem; font-size: 1.02rem; }
p { margin: .35rem 0; max-width: 48rem; overflow-wrap: anywhere; }
a { color: #005a8e; }
.note, small, .zero { color: #52606d; }
.caution { margin: 1rem 0; padding: .6rem .9rem; max-width: none; border-left: 4px solid #e69f00; background: #fdf6e7; }
.basis { padding: .1rem .5rem; border-radius: 1rem; font-size: .75rem; font-weight: 500; background: #fdf0d0; display: inline-block; }
.basis.outside { background: #d9f1e9; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem .9rem .4rem 0; text-align: left; vertical-align: top; border-bottom: 1px solid #e2e7ec; }
th { font-weight: 400; }
thead th { font-weight: 600; font-size: .85rem; }
.measures, .listing { width: 100%; }
.measures tbody th { width: 24%; min-width: 7rem; }
.measures tbody td { min-width: 8rem; }
small { font-size: .75rem; }
.earlier { display: block; }
.earlier.clear { color: #17232e; font-weight: 700; }
.listing { font-size: .85rem; }
.listing td { white-space: pre-line; min-width: 5rem; overflow-wrap: anywhere; }
.matrix th, .matrix td { padding: .5rem .8rem; text-align: center; border: 1px solid #e2e7ec; }
.bar { display: block; width: 100%; max-width: 26rem; height: 10px; margin: .15rem 0; overflow: visible; }
.bar .track { fill: #edf1f4; }
.bar .value { fill: #7db8dc; }
.bar path { fill: none; stroke: #17232e; vector-effect: non-scaling-stroke; }
.chart { display: block; width: 100%; min-width: 40rem; max-width: 52rem; font-size: 12px; }
.chart text { fill: #17232e; stroke: none; }
.chart .axis { font-weight: 600; }
.chart .grid { stroke: #e2e7ec; }
details { margin-top: 1.25rem; }
summary { cursor: pointer; font-weight: 600; }
@media print { h2 { break-before: page; } tr, svg { break-inside: avoid; } * { print-color-adjust: exact; } }
</style>`);
