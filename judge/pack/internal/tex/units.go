package tex

import (
	"regexp"
	"strings"
)

var (
	// units are those of the siunitx package that statements use.
	units = table(`nano=n micro=µ milli=m centi=c deci=d kilo=k mega=M giga=G kibi=Ki mebi=Mi gibi=Gi metre=m meter=m second=s minute=min
		hour=h day=d gram=g kilogram=kg tonne=t litre=L liter=L hertz=Hz newton=N joule=J watt=W volt=V ampere=A ohm=Ω kelvin=K pascal=Pa
		celsius=°C degreeCelsius=°C degree=° radian=rad byte=B bit=bit percent=\% per=/ squared=² cubed=³
		mm=mm cm=cm km=km m=m kg=kg g=g ms=ms s=s`)
	unitCommand = regexp.MustCompile(`\\[a-zA-Z]+\s*`)
	unitPower   = regexp.MustCompile(`\\(square|cubic)\s*((?:\\(?:milli|centi|deci|kilo)\s*)?\\[a-zA-Z]+)`)
)

// spellUnit turns \kilo\metre\per\hour into km/h. A command that it does not know is left, to be reported.
func spellUnit(source string) string {
	source = unitPower.ReplaceAllStringFunc(source, func(match string) string {
		parts := unitPower.FindStringSubmatch(match)
		return parts[2] + map[string]string{"square": "²", "cubic": "³"}[parts[1]]
	})
	return unitCommand.ReplaceAllStringFunc(source, func(command string) string {
		if symbol, known := units[strings.TrimSpace(command[1:])]; known {
			return symbol
		}
		return command
	})
}
