/** The packed module, in base64. The release writes this file. */
declare const base64: string;
export default base64;
