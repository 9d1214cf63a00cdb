/** Names the program that saved the file. Any other program that saves it puts its own name. */
export const APPLICATION = 'Toolyard';

/**
 * A sheet has no cell for some of SQLite's values. Those get a number format that looks like any
 * other, and by which the importer knows them again.
 */
export const MARKS = {
  /** On text: an integer too long for Excel, an infinity or, if it is empty, NULL. */
  number: '0;\\-0;0;@',
  /** On text: a blob in hex. */
  blob: '00;\\-00;00;@',
  /** On a whole number: it is a REAL. */
  real: '0.0##############;\\-0.0##############',
};

/** Places in `cellXfs` below. */
export const STYLE = { header: 1, text: 2, integer: 3, number: 4, blob: 5, real: 6 };

// Format 49 is "Text", in which `=1+1` stays text even after an edit. Format 1 shows every digit.
export const STYLES_XML = `<numFmts count="3">
<numFmt numFmtId="164" formatCode="${MARKS.number}"/>
<numFmt numFmtId="165" formatCode="${MARKS.blob}"/>
<numFmt numFmtId="166" formatCode="${MARKS.real}"/>
</numFmts>
<fonts count="2">
<font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font>
</fonts>
<fills count="2">
<fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill>
</fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="7">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>
${[49, 1, 164, 165, 166]
  .map(
    (id) =>
      `<xf numFmtId="${id}" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>`,
  )
  .join('\n')}
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>`;
