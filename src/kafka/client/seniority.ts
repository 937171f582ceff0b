import kafkajs, { type GroupMember, type PartitionAssigner } from 'kafkajs';

const { MemberAssignment, MemberMetadata } = kafkajs.AssignerProtocol;
const [name, version] = ['HeadwaterSeniority', 0];

/**
 * Deals a topic's partitions round the members, oldest first. A lone partition then stays where it is when a standby
 * joins, which spares `link` a change of writer.
 */
export function bySeniority(): PartitionAssigner {
  const userData = Buffer.from(String(Date.now()));
  const joinedAt = ({ memberMetadata }: GroupMember) => Number(String(MemberMetadata.decode(memberMetadata)?.userData));
  return ({ cluster }) => ({
    name,
    version,
    protocol: ({ topics }) => ({ name, metadata: MemberMetadata.encode({ version, topics, userData }) }),
    async assign({ members, topics: [topic] }) {
      const partitions = cluster.findTopicPartitionMetadata(topic).map(({ partitionId }) => partitionId);
      return members
        .toSorted((a, b) => joinedAt(a) - joinedAt(b) || a.memberId.localeCompare(b.memberId))
        .map(({ memberId }, place) => {
          const own = partitions.filter((partition) => partition % members.length === place);
          const assignment = own.length > 0 ? { [topic]: own } : {};
          return { memberId, memberAssignment: MemberAssignment.encode({ version, assignment, userData }) };
        });
    },
  });
}
