export { type InquiryQuestion, listQuestions } from './questions.js';
export { type RankedQuestion, rankQuestions } from './ranking.js';
