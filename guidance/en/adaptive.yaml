# What the interview says through $next-question, where it differs from interview.yaml. That operation stores nothing,
# so nothing here may promise that the clinic has the answers.

done: Thank you, that is everything. Your clinic will see your answers only once this form has been sent to them.
stopped: Thank you. Your clinic will see your answers so far only once this form has been sent to them.
# Follows emergency advice, in place of `alerted`.
notAlerted: This form has not alerted anyone. Do not wait for a reply here.
instead: If you cannot answer
whatNext: What would you like to do?
