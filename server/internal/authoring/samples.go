package authoring

// Samples returns the start of each test that a draft's statement shows.
func (s *Service) Samples(draft Draft) ([]Test, error) {
	var samples []Test
	for _, test := range draft.Tests {
		if !test.Sample {
			continue
		}
		sample, err := s.preview(test)
		if err != nil {
			return nil, err
		}
		samples = append(samples, sample)
	}
	return samples, nil
}
