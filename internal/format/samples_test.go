package format

// One game in each binary format, built from the formats' descriptions. On the
// board "*.. ..." the cell at row 1, column 3 opens at 0 s, and the one at row 2,
// column 1 at 1.25 s.

import (
	"encoding/binary"
	"strconv"
	"strings"
	"time"
)

var sampleClicks = []event{
	{action: leftDown, ms: 0, x: 40, y: 8},
	{action: leftUp, ms: 0, x: 40, y: 8},
	{action: leftDown, ms: 1250, x: 8, y: 24},
	{action: leftUp, ms: 1250, x: 8, y: 24},
}

var sampleDate = time.Date(2025, time.February, 1, 17, 33, 58, 0, time.Local)

// sampleReplays returns the files by their names.
func sampleReplays(player string) map[string][]byte {
	return map[string][]byte{
		"0.evf":      sampleEVF(0, player),
		"1.evf":      sampleEVF(1, player),
		"2.evf":      sampleEVF(2, player),
		"3.evf":      sampleEVF(3, player),
		"a.avf":      sampleAVF(player),
		"1.rmv":      sampleRMV(1, player, "\x00\x00\x00\x03"),
		"1-utf8.rmv": sampleRMV(1, player, "\x00\x00\x00\x03\x01"),
		"2.rmv":      sampleRMV(2, player, "\x00\x00\x00\x03\x02\x00\x10"),
	}
}

func sampleEVF(version byte, player string) []byte {
	data := []byte{version, evfWon}
	if version >= 3 {
		data = append(data, 0) // settings
	}
	data = append(data, "\x02\x03\x00\x01"...)     // height, width, mines
	data = append(data, "\x10\x00\x00\x00\x02"...) // cell size, mode, 3BV
	data = append(data, "\x00\x04\xe2"...)         // time
	data = appendText(data, "program")
	data = appendText(data, player)
	data = append(data, 0, 0) // competition, unique id
	data = appendText(data, strconv.FormatInt(sampleDate.UnixMicro(), 10))
	data = append(data, 0, 0) // end, country
	if version >= 2 {
		data = appendText(data, "device")
	}
	data = append(data, 0x80) // the bitmap
	for _, e := range sampleClicks {
		data = append(data, byte(e.action), 0)
		data = appendUint16(data, e.ms)
		data = appendUint16(data, e.x)
		data = appendUint16(data, e.y)
	}
	return append(data, evfEndNoChecksum)
}

func sampleAVF(player string) []byte {
	codes := map[action]byte{leftDown: 3, leftUp: 5}
	data := []byte("\x34....\x06\x02\x01\x00\x01\x01\x01[.\x7f.[0|W3H2M1|1.2.2025.17:33:58:9980|1.17:34:00:2480|B2T2.25]..")
	for _, e := range sampleClicks {
		second := byte(e.ms/1000 + 1)
		hundredths := byte(e.ms % 1000 / 10)
		data = append(data, codes[e.action], 0, second, byte(e.x), hundredths, 0, 0, byte(e.y))
	}
	data = append(data, make([]byte, avfEventSize)...)
	return append(data, "skin\r"+player+"\rArbiter"...)
}

func sampleRMV(version int, player, properties string) []byte {
	var events []byte
	for _, e := range sampleClicks[1:] { // the first press is not recorded
		if version == 1 {
			e.x += 12
			e.y += 56
		}
		events = append(events, byte(e.action), 0)
		events = appendUint16(events, e.ms)
		events = append(events, 0)
		events = appendUint16(events, e.x)
		events = appendUint16(events, e.y)
	}
	sections := [rmvSections]string{
		rmvPlayer:     string([]byte{0, 1, byte(len(player))}) + player,
		rmvBoard:      string(binary.BigEndian.AppendUint32(nil, uint32(sampleDate.Unix()))) + "\x03\x02\x00\x01\x00\x00",
		rmvProperties: properties,
		rmvEvents:     string(events) + "\x10\x00\x04\xe2",
	}
	data := appendUint16([]byte("*rmv"), version)
	absent := rmvExtensions
	if version == 2 {
		absent = rmvResult
		data = append(data, 0, 0) // the program and its version
	}
	data = append(data, 0, 0, 0, 0) // the file's size
	for section := range rmvSections {
		if section == rmvEvents {
			data = append(data, 0, 0) // its length has four bytes
		}
		if section != absent {
			data = appendUint16(data, len(sections[section]))
		}
	}
	return append(data, strings.Join(sections[:], "")...)
}
