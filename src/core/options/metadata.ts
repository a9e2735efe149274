/** What the Portal shows about a version, in the service's exact spellings. */
export interface Metadata {
  product?: string | undefined
  publisher?: string | undefined
  category?: string | undefined
  license?: string | undefined
  platform?: string | undefined
  architecture?: string | undefined
  releaseDate?: string | undefined
}

export const MAX_METADATA_LENGTH = 200

export const PLATFORMS = ['Other', 'Windows', 'Linux', 'MacOS', 'Containers', 'Browser', 'Mobile', 'AI']

export const CATEGORIES = `Ad Administration AI Analytics Audio Browser Cloud Compression Crypto Database Development
  Driver Educational Email Entertainment Financial Gaming Graphics Insurance Logistics Management Manufacturing Medical
  Messaging Multimedia Networking None Other Package Productivity Retail Security Social Specialized Telecommunication
  Trading Utility Virtualization`.split(/\s+/)

export const ARCHITECTURES = `Generic, x86, x64, ARM32, ARM64, ARM64EC, Universal, Apple Silicon, MIPS, PowerPC, RISC-V,
  WebKit, Chromium, Gecko, LLM, SLM, Multimodal, Neural Network, Decision Tree, Skills, Agents`.split(/,\s+/)
