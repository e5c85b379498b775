import type { ReactElement } from 'react';
import { Callout } from '../shared/Callout.js';
import { Loading } from '../shared/Loading.js';
import { ReviewPage } from '../staff/review/ReviewPage.js';
import { LIST_KINDS, LIST_TITLES, useChart } from './use-chart.js';

/** The staff's review, once the EHR's lists have been read for it to compare with. */
export function EmbeddedReview(): ReactElement {
  const { data: chart, isLoading, isError } = useChart();
  if (isLoading) return <Loading label="Reading the chart…" />;
  const unread = LIST_KINDS.filter((kind) => isError || (chart && !chart[kind].entries));
  return (
    <>
      {unread.length > 0 && (
        <div className="unread-lists">
          <Callout tone="warning">
            <strong>
              Unavailable from the EHR: {unread.map((kind) => LIST_TITLES[kind].toLowerCase()).join(', ')}.
            </strong>{' '}
            The patient’s answers have not been compared with what the chart holds of these now.
          </Callout>
        </div>
      )}
      <ReviewPage />
    </>
  );
}
