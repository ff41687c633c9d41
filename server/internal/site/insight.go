package site

func (s *Site) assembleInsights() {

}
