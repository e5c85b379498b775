/** One row of a hospital's directory. */
export interface Department {
  primary: string;
  secondary: string | null;
  /** The hospital's own words for what it sees. */
  handles?: string;
  /** What Anteroom made of the names. An administrator may correct it. */
  specialties: string[];
}
